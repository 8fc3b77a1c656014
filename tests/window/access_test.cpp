// Screen readers, high contrast, the desktop's theme and large text.
#include "app/daleks/access/spoken_words.h"
#include "app/daleks/daleks_screen.h"
#include "app/daleks/moves.h"
#include "app/life/life_screen.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "tests/window/access/clipping.h"
#include "tests/window/access/key_clashes.h"
#include "tests/window/access/listener.h"
#include "tests/window/access/mock_desktop.h"
#include "tests/window/access/screen_tour.h"

#include <QListWidget>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSpinBox>
#include <QWindow>
#include <cmath>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;
using daleks::Floor;
using daleks::Move;

namespace {

constexpr auto appearance = "org.freedesktop.appearance";

daleks::Position positionFrom(const Rows& rows)
{
    return {boardFrom(rows), {.blasts = 0, .teleports = 0}};
}

QString wordsFor(const daleks::Position& position, Move move)
{
    const daleks::Turn turn = must(daleks::play(position, move));
    return spoken::turn(move, turn.beats, turn.after);
}

/// Makes a position of nothing but the names of a table's cells, and checks their distances from Pip.
daleks::Position positionHeard(const QList<QStringList>& table)
{
    const QMap<QString, QChar> letters{
        {"Floor", '.'}, {"Wall", '#'}, {"Scrap", '*'}, {"Snapper", 'D'}, {"Pip", '@'}};
    Rows rows;
    for (const QStringList& names : table) {
        rows << QString();
        for (const QString& name : names)
            rows.back() += letters.value(name.section(',', 0, 0), '?');
    }
    const daleks::Position position = positionFrom(rows);
    forEachCell(position.board.bounds(), [&](Cell cell) {
        const QString& name = table[cell.y][cell.x];
        const auto count = [&](const QString& way) {
            return QRegularExpression("(\\d+) " + way).match(name).captured(1).toInt();
        };
        if (position.doctor() + Cell{count("right") - count("left"), count("down") - count("up")} != cell)
            throw std::runtime_error("this square is out of place: " + name.toStdString());
    });
    return position;
}

/// Returns the letter that makes a step.
QString keyOf(Move step)
{
    return QStringList{"m", "comma", "period", "j", "k", "l", "u", "i", "o"}[static_cast<char>(step) - '1'];
}

/// This is WCAG 2's formula, apart from the app's own.
double contrastOf(QColor one, QColor other)
{
    const auto luminance = [](QColor colour) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    return (std::max(luminance(one), luminance(other)) + 0.05) /
           (std::min(luminance(one), luminance(other)) + 0.05);
}

/// Returns the contrast with the ground that this share of a picture's pixels reach.
double contrastReachedBy(double share, const QImage& picture, QColor ground)
{
    std::vector<double> ratios;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            ratios.push_back(contrastOf(picture.pixelColor(x, y), ground));
    }
    std::ranges::sort(ratios, std::greater());
    return ratios[static_cast<std::size_t>(share * static_cast<double>(ratios.size()))];
}

/// Returns the contrast between a widget's ink and its ground, as it is painted.
double contrastWithin(QWidget& widget)
{
    const QRect inside = widget.geometry().adjusted(4, 4, -4, -4);
    const QImage picture = widget.parentWidget()->grab(inside).toImage();
    return contrastReachedBy(0, picture, picture.pixelColor(picture.width() - 1, picture.height() - 1));
}

QImage pictureOfSquare(Canvas& canvas, const QImage& view, Cell cell)
{
    return view.copy(canvas.outline(cell).boundingRect().toRect());
}

void choose(Session& app, Theme theme)
{
    app.services.preferences.set(preference::theme, static_cast<int>(theme));
}

QString groundOf(const Session& app)
{
    return app.window.palette().window().color().name();
}

} // namespace

#define VERIFY_AT_LEAST(ratio, least, what)                                                                  \
    do {                                                                                                     \
        const double measured = (ratio);                                                                     \
        qInfo("%s: %.1f to 1", qPrintable(what), measured);                                                  \
        QVERIFY2(measured >= (least), qPrintable(what));                                                     \
    } while (false)

#define VERIFY_ALL_NAMED(listener)                                                                           \
    do {                                                                                                     \
        const QStringList names = (listener).namesOfControls();                                              \
        QVERIFY2(names.size() > 3 && !names.contains(QString()), qPrintable(names.join('|')));               \
    } while (false)

class AccessTest : public QObject {
    Q_OBJECT
public:
    /// The test's own windows are off screen, so that AT-SPI knows only the program that is listened to.
    static void initMain()
    {
        qputenv("QT_QPA_PLATFORM",
                "offscreen:configfile=" + sourcePath("tests/window/access/large-screen.json").toUtf8());
    }

private Q_SLOTS:
    void squaresAreNamedWithTheirPlaceFromPip()
    {
        daleks::Position position = positionFrom({"F.#..", ".@*..", "....D"});
        daleks::Board& board = position.board;
        board.setFloor({0, 1}, Floor::Gate);
        board.setFloor({3, 0}, Floor::Plate);
        board.setFloor({4, 2}, Floor::BeltWest);
        const Cell pip{1, 1};
        QCOMPARE(spoken::square(board, {0, 0}, pip), "Darter, 1 left 1 up");
        QCOMPARE(spoken::square(board, {4, 2}, pip), "Snapper on belt left, 3 right 1 down");
        QCOMPARE(spoken::square(board, pip, pip), "Pip, column 2, row 2");
        QCOMPARE(spoken::square(board, {2, 0}, std::nullopt), "Wall, column 3, row 1");
        QCOMPARE(spoken::row(board, 1), "Row 2: Shut gate, Pip, Scrap, Floor times 2.");
        QCOMPARE(spoken::surroundings(position),
                 "Pip, column 2, row 2. Up and right: Wall. Right: Scrap. Left: Shut gate. "
                 "Up and left: Darter. The rest is floor.");
        QCOMPARE(spoken::piecesByDistance(position),
                 (std::vector<Cell>{{0, 1}, {2, 1}, {0, 0}, {3, 0}, {4, 2}}));
        board[{3, 0}] = daleks::Square::Pile;
        QCOMPARE(spoken::contents(board, {0, 1}), "Open gate");
        VERIFY_CONTAINS(spoken::surroundings(positionFrom({"@.", ".D"})), "Up: the edge.");
    }

    void threatsAreTheSafeStepsAndTheNearestRobots()
    {
        QCOMPARE(spoken::threats(positionFrom({"@.D", "..."})), "Safe steps: stay, down. Snapper, 2 right.");
        QCOMPARE(spoken::threats(positionFrom({"....D", ".@...", "....."})),
                 "Every step is safe. Snapper, 3 right 1 up.");
        QCOMPARE(spoken::threats(positionFrom({"...D", ".@..", "...."})),
                 "Every step is safe except: up and right, right. Snapper, 2 right 1 up.");
        QCOMPARE(spoken::threats(positionFrom({"@D.D.D.F"})),
                 "No step is safe. Nearest: Snapper, 1 right; Snapper, 3 right; Snapper, 5 right.");

        daleks::Position escape = positionFrom({"@...."});
        escape.board.goal = daleks::Goal::Exit;
        escape.board.setFloor({3, 0}, Floor::Gate);
        escape.board.setFloor({4, 0}, Floor::Exit);
        escape.rules.blasts = 2;
        QCOMPARE(spoken::threats(escape),
                 "Safe steps: stay, right. The exit is 4 right. The gates are shut.");
        QCOMPARE(spoken::overview(escape),
                 "Reach the exit. The board is 5 wide and 1 high. Pip is at column 1, "
                 "row 1. No robot is left. Pip can use: sonic blast, 2 left.");
    }

    void aTurnIsToldWithWhatItWrecks()
    {
        QCOMPARE(wordsFor(positionFrom({"...D...", "@.....D", "...D..."}), Move::Stay),
                 "Pip stays. 2 robots are wrecked. One robot is left. Scrap lies 2 right.");
        QCOMPARE(wordsFor(positionFrom({".@*D"}), Move::West),
                 "Pip steps left. One robot is wrecked. No robot is left. The board is won.");
        QCOMPARE(wordsFor(positionFrom({"@.D"}), Move::East), "Pip steps right. Pip does not survive.");
        daleks::Position belt = positionFrom({"@......D"});
        belt.board.setFloor({1, 0}, Floor::BeltEast);
        QCOMPARE(wordsFor(belt, Move::East), "Pip steps right. A belt carries him right.");
    }

    void readingTheBoardMakesNoMoveAndNothingIsAnnouncedToNobody()
    {
        App app;
        app.open({daleks::Setup{boardFrom({"@.*...D"})}});
        const auto said = [&](Qt::Key key) {
            app.press(key, Qt::ShiftModifier);
            QApplication::processEvents();
            return app.text("toast");
        };
        QCOMPARE(said(Qt::Key_Left), "That is the edge of the board.");
        QCOMPARE(said(Qt::Key_Right), "Floor, 1 right.");
        QCOMPARE(said(Qt::Key_PageDown), "Scrap, 2 right.");
        VERIFY_CONTAINS(said(Qt::Key_PageDown), "Snapper, 6 right. A robot that takes one step");
        QCOMPARE(said(Qt::Key_PageDown), "There are no more pieces.");
        QCOMPARE(said(Qt::Key_PageUp), "Scrap, 2 right.");
        QCOMPARE(app.screen<DaleksScreen>().scene().markings().reviewed, std::optional(Cell{2, 0}));
        QVERIFY(app.session<DaleksSession>().game()->history().empty());
        app.press(Qt::Key_Right);
        QCOMPARE(said(Qt::Key_Right), "Scrap, 1 right.");
        QVERIFY(!app.window.findChild<QWidget*>("announcement"));
    }

    void aPuzzleIsPlayedFromHomeByWhatAScreenReaderIsTold()
    {
        const FreshHome home;
        Listener listener(m_desktop.address(), {});
        VERIFY_ALL_NAMED(listener);
        listener.press("Play Scrapyard");
        listener.awaitFocus("Puzzles");
        VERIFY_ALL_NAMED(listener);
        const QString opening = listener.hear("Return", "Head On.");
        VERIFY_CONTAINS(opening, "Wreck every robot. The board is 7 wide and 7 high.");
        VERIFY_CONTAINS(opening, "Snapper, 2 left 1 down; Snapper, 2 right 1 down.");
        listener.awaitFocus("Board");
        VERIFY_CONTAINS(listener.focusDescription(), "X the threats");

        listener.hear("j", "A robot would catch Pip there.");
        listener.hear("shift+Next", "Snapper, 2 left 1 down.");
        listener.hear("shift+End", "Row 4: Floor, Snapper, Floor times 3, Snapper, Floor.");
        listener.hear("p", "once to look");
        listener.hear("i", "If you press it again: Pip steps up.");
        listener.hear("p", "steps at once");
        listener.hear("i", "Pip steps up.");
        listener.hear("z", "The move is taken back. Pip is at column 4, row 3.");

        // Each move is chosen from the table alone, which is read afresh.
        QString told;
        while (!told.contains("The board is won.")) {
            const daleks::Position heard = positionHeard(listener.readTable());
            QCOMPARE(listener.hear("x", "afe"), spoken::threats(heard));
            const Move move = daleks::solve(heard).moves.at(0);
            told = listener.hear(keyOf(move), "Pip st");
        }
        VERIFY_CONTAINS(listener.hear({}, "Board cleared!"), " of 3 stars");
        listener.awaitFocus("Next puzzle");
        VERIFY_ALL_NAMED(listener);

        // The second puzzle is played by its hints.
        listener.hear("Return", "Stepping Stone.");
        listener.awaitFocus("Board");
        VERIFY_ALL_NAMED(listener);
        listener.hear("h", "Another hint marks a square.");
        listener.hear("h", "That square is ");
        for (told.clear(); !told.contains("The board is won.");) {
            const QString hint = listener.hear("h", "Next: ").section("Next: ", 1).chopped(1);
            const auto step =
                std::ranges::find(allMoves(), hint, [](const MoveInfo& info) { return info.name.toLower(); });
            QVERIFY2(step != allMoves().end(), qPrintable(hint));
            told = listener.hear(keyOf(step->move), "Pip st");
        }
    }

    void highContrastTextReachesSevenToOne_data()
    {
        QTest::addColumn<int>("theme");
        QTest::newRow("dark") << static_cast<int>(Theme::DarkHighContrast);
        QTest::newRow("light") << static_cast<int>(Theme::LightHighContrast);
    }

    void highContrastTextReachesSevenToOne()
    {
        QFETCH(const int, theme);
        applyTheme(static_cast<Theme>(theme));
        QPushButton* checked = textButton({}, "Checked");
        checked->setCheckable(true);
        checked->setChecked(true);
        const std::unique_ptr<QWidget> page(
            stack({textButton({}, "Button"), primaryButton("play", "Primary"), checked}));
        for (const char* role : {"heading", "quiet", "caption", "warning", "tip", "hint", "toast", "mark"})
            page->layout()->addWidget(plainLabel(role, role));
        page->resize(300, 600);
        page->show();
        for (QWidget* widget : page->findChildren<QWidget*>()) {
            widget->setStyleSheet("font-size: 24pt");
            VERIFY_AT_LEAST(contrastWithin(*widget), 7, widget->property("text").toString());
        }
        const QPalette palette = QApplication::palette();
        const QColor ground = palette.window().color();
        const QImage box = QSpinBox().grab().toImage();
        VERIFY_AT_LEAST(contrastOf(box.pixelColor(0, box.height() / 2), ground), 7,
                        QString("a number's frame"));
        VERIFY_AT_LEAST(contrastOf(palette.mid().color(), ground), 7, QString("lines"));
        VERIFY_AT_LEAST(contrastOf(palette.link().color(), ground), 7, QString("the focus"));
        VERIFY_AT_LEAST(contrastOf(palette.color(QPalette::Disabled, QPalette::Text), ground), 4.5,
                        QString("disabled text"));
    }

    void everyPieceStandsOutInHighContrast()
    {
        App app;
        daleks::Board board = boardFrom({"@....#*DFRB", "........ZKL", "..........M"});
        board.goal = daleks::Goal::Exit;
        for (int floor = 1; floor < std::ssize(daleks::floorLetters); ++floor)
            board.setFloor({floor + 1, 2}, static_cast<Floor>(floor));
        app.open({daleks::Setup{board}});
        choose(app, Theme::DarkHighContrast);
        Canvas& canvas = app.window.currentTab()->canvas();
        const QImage view = canvas.viewport()->grab().toImage();
        const QImage floor = pictureOfSquare(canvas, view, {4, 1});
        const QColor ground = floor.pixelColor(floor.rect().center());
        VERIFY_AT_LEAST(contrastReachedBy(0.01, floor, ground), 4.5, QString("the lines between squares"));
        forEachCell(board.bounds(), [&](Cell cell) {
            const QString name = spoken::contents(board, cell);
            if (name != "Floor")
                VERIFY_AT_LEAST(contrastReachedBy(0.12, pictureOfSquare(canvas, view, cell), ground), 7,
                                name);
        });
    }

    void everyStateOfLifeStandsOutInHighContrast()
    {
        App app;
        choose(app, Theme::LightHighContrast);
        for (const auto& [pattern, states] :
             {std::pair{"x = 2, y = 2\n2o$2o!", 1}, {"x = 7, y = 1, rule = 345/2/8\nABCDEFG!", 7}}) {
            app.open({patternFrom(pattern)});
            Canvas& canvas = app.window.currentTab()->canvas();
            canvas.say({});
            const Cell first = must(patternFrom(pattern).cells.bounds()).topLeft();
            for (const LifeColours scheme : {LifeColours::Glow, LifeColours::Classic, LifeColours::Paper}) {
                app.session<LifeSession>().setColours(scheme);
                const QImage view = canvas.viewport()->grab().toImage();
                const auto colourAt = [&](Cell cell) {
                    return view.pixelColor(canvas.outline(first + cell).boundingRect().center().toPoint());
                };
                double least = 21;
                for (int state = 0; state < states; ++state)
                    least = std::min(least, contrastOf(colourAt({state, 0}), colourAt({0, -2})));
                VERIFY_AT_LEAST(least, states == 1 ? 20 : 4.5, QString("the dimmest of %1").arg(states));
            }
        }
    }

    void theThemeFollowsThePortalUntilTheUserChooses()
    {
        App app;
        QCOMPARE(groundOf(app), "#f5f2ea");
        // This portal starts late, with a wish that it has never signalled.
        m_desktop.changeSetting(appearance, "color-scheme", 1U);
        m_desktop.runPortal(true);
        QTRY_COMPARE(groundOf(app), "#1e222b");
        m_desktop.changeSetting(appearance, "contrast", 1U);
        QTRY_COMPARE(groundOf(app), "#000000");
        m_desktop.changeSetting(appearance, "color-scheme", 2U);
        QTRY_COMPARE(groundOf(app), "#ffffff");
        m_desktop.changeSetting(appearance, "contrast", "nonsense");
        QTRY_COMPARE(groundOf(app), "#f5f2ea");
        m_desktop.changeSetting("org.gnome.desktop.a11y.interface", "high-contrast", true);
        QTRY_VERIFY(isHighContrast());

        choose(app, Theme::Dark);
        QCOMPARE(groundOf(app), "#1e222b");
        choose(app, Theme::System);
        QCOMPARE(groundOf(app), "#ffffff");
        m_desktop.changeSetting(appearance, "color-scheme", 0U);
        m_desktop.changeSetting("org.gnome.desktop.a11y.interface", "high-contrast", false);
        QTRY_COMPARE(groundOf(app), "#f5f2ea");
        m_desktop.runPortal(false);
    }

    void withoutAPortalTheThemeFollowsThePalette()
    {
        App app;
        QApplication::setPalette(QPalette(Qt::darkGray, QColor(20, 20, 20)));
        QTRY_COMPARE(groundOf(app), "#1e222b");
        // The platform's own palette is light.
        QEvent change(QEvent::ThemeChange);
        QApplication::sendEvent(app.window.windowHandle(), &change);
        QTRY_COMPARE(groundOf(app), "#f5f2ea");
    }

    void clippedTextIsFound()
    {
        QWidget page;
        page.resize(200, 200);
        const auto place = [&](QWidget* widget, QRect where) {
            widget->setParent(&page);
            widget->setGeometry(where);
        };
        place(plainLabel("It fits"), {0, 0, 150, 40});
        place(plainLabel("It is too wide"), {0, 40, 30, 40});
        place(wrappedLabel("It has too many lines for its height"), {0, 80, 60, 30});
        place(textButton({}, "A narrow button"), {0, 120, 50, 40});
        place(plainLabel("Outside"), {180, 160, 100, 40});
        auto* list = new QListWidget;
        list->addItems({"Short", "An item that is much too long for its list"});
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        place(list, {0, 160, 100, 40});
        page.show();
        QCOMPARE(clippedTextIn(page).size(), 5);
    }

    void noScreenGivesOneKeyToTwoThings()
    {
        App app;
        const std::unique_ptr<QWidget> page(stack({textButton({}, "&Save"), textButton({}, "&Send")}));
        page->show();
        QCOMPARE(keyClashesIn(*page, app.services.commands),
                 QStringList{"Alt+S is claimed by &Save and &Send"});
        page->hide();

        QStringList faults;
        tourScreens(app, [&](const QString& name, QWidget& shown) {
            for (const QString& clash : keyClashesIn(*shown.window(), app.services.commands))
                faults << name + ": " + clash;
        });
        for (const QString& fault : std::as_const(faults))
            qWarning("%s", qPrintable(fault));
        QVERIFY(faults.isEmpty());
    }

    void noTextIsClipped_data()
    {
        QTest::addColumn<double>("fontScale");
        QTest::newRow("usual") << 1.0;
        QTest::newRow("large") << 1.5;
    }

    void noTextIsClipped()
    {
        QFETCH(const double, fontScale);
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&] { QApplication::setFont(usual); });
        QFont font = usual;
        font.setPointSizeF(10.5 * fontScale);
        QApplication::setFont(font);

        App app;
        const QSize room = QSize(1024, 640) * fontScale;
        QStringList faults;
        app.window.resize(room);
        tourScreens(app, [&](const QString& name, QWidget& page) {
            for (const QString& fault : clippedTextIn(page))
                faults << name + ": " + fault;
            const QSize needed = page.window()->minimumSizeHint();
            if (needed.width() > room.width() || needed.height() > room.height())
                faults << QString("%1: the window needs %2x%3")
                              .arg(name)
                              .arg(needed.width())
                              .arg(needed.height());
        });
        for (const QString& fault : std::as_const(faults))
            qWarning("%s", qPrintable(fault));
        QVERIFY(faults.isEmpty());
    }

private:
    MockDesktop m_desktop;
};

QTEST_MAIN(AccessTest)
#include "access_test.moc"
