#include "app/lemonade/panel/parts.h"

#include "app/lemonade/panel/chart.h"
#include "app/lemonade/panel/pips.h"
#include "app/lemonade/words.h"
#include "app/ui/icons.h"
#include "app/ui/result_button.h"
#include "app/ui/theme.h"

#include <QScrollArea>
#include <QStyle>

namespace gridcade::app {

using namespace lemonade;

namespace {

/// Returns the cash at each dawn and, in the evening, tonight's.
std::vector<double> cashHistoryOf(const Game& game)
{
    std::vector<double> values;
    for (const Business& dawn : game.dawns())
        values.push_back(static_cast<double>(dawn.books().openingCash));
    if (game.day())
        values.push_back(static_cast<double>(game.business().cash()));
    // A line needs two points.
    if (values.size() == 1)
        values.push_back(values.front());
    return values;
}

} // namespace

QWidget* makeLine(Page& page, const QString& symbol, const QString& name, const Page::TextOf& value,
                  const char* role)
{
    QLabel* figure = page.following(plainLabel({}, role), value);
    figure->setAccessibleName(name);
    if (symbol.isEmpty())
        return strip({plainLabel(name, role), nullptr, figure});
    return strip({iconLabel(symbolIcon(symbol), 18), plainLabel(name, role), nullptr, figure});
}

QWidget* makeDial(Page& page, const QString& name, QWidget* caption, const Page::TextOf& value,
                  const DialCommands& commands)
{
    QLabel* figure = page.following(plainLabel({}, "figure"), value);
    figure->setAccessibleName(name);
    figure->setAlignment(Qt::AlignCenter);
    figure->setMinimumWidth(46);
    return strip({stack({plainLabel(name, "heading"), caption}, 0), nullptr,
                  page.bound(stepper("minus", Page::tr("%1: less").arg(name)), commands.less), figure,
                  page.bound(stepper("plus", Page::tr("%1: more").arg(name)), commands.more)});
}

QWidget* makePictureDial(Page& page, const QString& name, QWidget* picture, const Page::TextOf& value,
                         const DialCommands& commands)
{
    QLabel* label = plainLabel(name);
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(Page::tr("Sugar")));
    picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel* figure = page.following(plainLabel({}, "figure"), value);
    figure->setAccessibleName(name);
    figure->setAlignment(Qt::AlignCenter);
    figure->setMinimumWidth(44);
    auto* dial = new QWidget;
    QHBoxLayout* row =
        rowOf({label, picture, page.bound(stepper("minus", Page::tr("%1: less").arg(name)), commands.less),
               figure, page.bound(stepper("plus", Page::tr("%1: more").arg(name)), commands.more)},
              dial);
    row->setStretchFactor(picture, 1);
    row->setSpacing(4);
    return dial;
}

QWidget* makeDrinkDials(Page& page)
{
    const auto drink = [&page]() -> auto& { return page.controls().selectedDrink(); };
    QLabel* cost = page.following(plainLabel({}, "caption"),
                                  [=] { return Page::tr("%1 to make").arg(money(costOfCup(drink()))); });
    auto* sugars = new Pips(symbolIcon("sugar-cube"), 16);
    auto* cubes = new Pips(symbolIcon("ice"), 18);
    page.follow([=] {
        sugars->setRange(1, drink().recipe.sugar, drink().recipe.sugar);
        cubes->setRange(1, drink().recipe.ice, std::max(1, drink().recipe.ice));
    });
    QWidget* price = makePictureDial(page, Page::tr("Price"), cost, [=] { return money(drink().price); },
                                     {"lemonade.lowerPrice", "lemonade.raisePrice"});
    QWidget* sugar = makePictureDial(page, Page::tr("Sugar"), sugars,
                                     [=] { return QString::number(drink().recipe.sugar); },
                                     {"lemonade.lessSugar", "lemonade.moreSugar"});
    QWidget* ice =
        makePictureDial(page, Page::tr("Ice"), cubes, [=] { return QString::number(drink().recipe.ice); },
                        {"lemonade.lessIce", "lemonade.moreIce"});
    const auto hasRecipe = [&page] { return page.game().hasTaught(Lesson::Recipe); };
    return stack({price, page.shownIf(sugar, hasRecipe),
                  page.shownIf(ice, [=] { return hasRecipe() && !specOf(drink().product).isWarm; })},
                 3);
}

QPushButton* makeCardButton(std::initializer_list<QWidget*> widgets)
{
    QPushButton* button = textButton({}, {});
    button->setProperty("role", "card");
    QHBoxLayout* row = rowOf(widgets, button);
    row->setContentsMargins(10, 2, 10, 2);
    for (QWidget* widget : widgets)
        widget->setAttribute(Qt::WA_TransparentForMouseEvents);
    button->setMinimumHeight(2 * button->fontMetrics().height() + 4);
    return button;
}

QScrollArea* makeScroller(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

QWidget* makeNewsLines(const std::vector<NewsLine>& lines)
{
    QWidget* list = stack({}, 4);
    for (const NewsLine& line : lines)
        list->layout()->addWidget(strip({iconLabel(symbolIcon(line.symbol), 20), wrappedLabel(line.text)}));
    return list;
}

QWidget* followingNews(Page& page, const std::function<std::vector<NewsLine>()>& lines)
{
    QWidget* box = stack({makeNewsLines({})});
    page.follow([box, lines, shown = std::vector<NewsLine>()]() mutable {
        const std::vector<NewsLine> news = lines();
        box->setVisible(!news.empty());
        if (std::exchange(shown, news) == news)
            return;
        delete box->layout()->itemAt(0)->widget();
        box->layout()->addWidget(makeNewsLines(news));
    });
    return box;
}

QWidget* makeTally(Page& page)
{
    const auto sold = [&page] { return grouped(page.books().sold); };
    const auto lost = [&page](const QString& symbol, const QString& name, Loss loss) {
        return makeLine(page, symbol, name, [&page, loss] { return grouped(page.books().lostTo(loss)); });
    };
    return card({makeLine(page, "cup", Page::tr("Cups sold"), sold, "heading"),
                 page.shownIf(makeLine(page, "stand-cart", Page::tr("Of those, by staff"),
                                       [&page] { return grouped(page.books().branchSold); }),
                              [&page] { return page.books().branchSold > 0; }),
                 lost("too-dear", Page::tr("Found it too dear"), Loss::TooDear),
                 lost("clock", Page::tr("Gave up waiting"), Loss::Waiting),
                 lost("sold-out", Page::tr("Found it sold out"), Loss::SoldOut),
                 page.shownIf(lost("grimace", Page::tr("Put off by a grimace or a fuss"), Loss::PutOff),
                              [&page] { return page.books().lostTo(Loss::PutOff) > 0; }),
                 page.shownIf(lost("rival", Page::tr("Went to the rival"), Loss::Rival),
                              [&page] { return page.day().rival().has_value(); })});
}

QWidget* makeRegularsLine(Page& page, const char* role)
{
    const auto count = [&page] { return grouped(std::ssize(page.business().regulars())); };
    return makeLine(page, "regular", Page::tr("Your regulars"), count, role);
}

QWidget* makeCashChart(Page& page)
{
    auto* chart = new Chart(Page::tr("Cash, day by day"));
    page.follow([&page, chart] {
        const std::vector<double> cash = cashHistoryOf(page.game());
        chart->setLines({{money(static_cast<Cents>(cash.back())), cash}});
    });
    return card({plainLabel(chart->accessibleName(), "heading"), chart});
}

QWidget* makePaceButtons(Page& page)
{
    const auto button = [&page](Pace pace, const char* icon, const QString& text, const QString& command) {
        QToolButton* choice = iconButton(icon, page.gameScreen().commands()[command].name());
        choice->setText(text);
        choice->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        choice->setCheckable(true);
        page.follow([&page, pace, choice] { choice->setChecked(page.session().pace() == pace); });
        return page.bound(choice, command);
    };
    QWidget* row = strip({button(Pace::Paused, "pause", Page::tr("Pause"), "lemonade.pause"),
                          button(Pace::Normal, "play", Page::tr("Play"), "lemonade.normalSpeed"),
                          button(Pace::Fast, "fast", Page::tr("2×"), "lemonade.fast"),
                          button(Pace::Fastest, "faster", Page::tr("5×"), "lemonade.fastest"),
                          button(Pace::Skipping, "skip", Page::tr("Skip"), "lemonade.skip")});
    row->layout()->setSpacing(0);
    return row;
}

QWidget* makeMoveOnButton(Page& page)
{
    QPushButton* button = primaryButton("play", {});
    // A card in the middle takes Enter, and has the one main button for as long as it is up.
    const Cards& cards = page.gameScreen().cards();
    const CommandRegistry& commands = page.gameScreen().commands();
    const auto showStep = [&cards, &commands, &page, button] {
        const QString step = nameOfStep(page.session().nextStep(), page.session().placeInPack().has_value());
        button->setText(cards.isOpen() ? plainMenuText(step)
                                       : buttonTextWithKey(commands, step, "lemonade.moveOn"));
    };
    const auto followCards = [&cards, button, showStep] {
        button->setProperty("role", cards.isOpen() ? "" : "primary");
        button->setIcon(cards.isOpen() ? themedIcon("play") : themedIcon("play", inkOnAccent));
        button->style()->polish(button);
        showStep();
    };
    QObject::connect(&cards, &Cards::openChanged, button, followCards);
    page.follow(showStep);
    return page.bound(button, "lemonade.moveOn");
}

QWidget* makeResultButton(Page& page)
{
    return page.shownIf(makeSendResultButton(page.gameScreen().commands()),
                        [&page] { return page.session().hasResult(); });
}

QWidget* makePlayOnButton(Page& page)
{
    QWidget* button = page.bound(textButton("calendar", Page::tr("Play on without end")), "lemonade.playOn");
    return page.shownIf(button, [&page] { return page.session().canPlayOn(); });
}

} // namespace gridcade::app
