// The manual as F1 shows it: which guide opens, the keys in it, its links and its pictures.
#include "app/ui/commands/command_list.h"
#include "app/ui/commands/key_bindings.h"
#include "app/ui/theme.h"
#include "core/base/files.h"
#include "tests/support/app.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

QTextBrowser& openManual(Session& app)
{
    app.run("help.manual");
    QApplication::processEvents();
    return *app.window.findChild<QTextBrowser*>("manual");
}

/// Returns the paragraph at the top of the pane.
QString topParagraphOf(const QTextBrowser& browser)
{
    return browser.cursorForPosition({30, 12}).block().text();
}

QStringList pagesInTheApp()
{
    QStringList paths;
    for (QDirIterator page(":/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories); page.hasNext();)
        paths << page.next();
    return paths;
}

void followLink(QTextBrowser& browser, const QString& link)
{
    Q_EMIT browser.anchorClicked(QUrl(link));
    QApplication::processEvents();
}

QList<QTextCharFormat> formatsOnPage(const QTextBrowser& browser)
{
    QList<QTextCharFormat> formats;
    for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats())
            formats << range.format;
    }
    return formats;
}

QStringList linksOnPage(const QTextBrowser& browser)
{
    QStringList links;
    for (const QTextCharFormat& format : formatsOnPage(browser)) {
        if (!format.anchorHref().isEmpty())
            links << format.anchorHref();
    }
    return links;
}

} // namespace

class HelpTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void eachScreenHasItsGuide_data()
    {
        QTest::addColumn<GameId>("game");
        QTest::addColumn<QString>("playing");
        QTest::addColumn<QString>("editing");
        QTest::newRow("life") << GameId::Life << "How to play Life"
                              << "A first pattern";
        QTest::newRow("scrapyard") << GameId::Daleks << "How to play Scrapyard"
                                   << "How to make a level";
        QTest::newRow("lemonade") << GameId::Lemonade << "How to play Lemonade Stand"
                                  << "A first town";
    }
    void eachScreenHasItsGuide()
    {
        QFETCH(const GameId, game);
        QFETCH(const QString, playing);
        QFETCH(const QString, editing);
        App app;
        QCOMPARE(topParagraphOf(openManual(app)), "Gridcade's manual");
        app.workspace.quickPlay(game);
        QCOMPARE(topParagraphOf(openManual(app)), playing);
        app.level().setEditing(true);
        const QTextBrowser& browser = openManual(app);
        QCOMPARE(topParagraphOf(browser), editing);
        QVERIFY(browser.window()->findChild<CommandList*>()->isVisible());
    }

    void everyKeyInAGuideIsItsCommandsUsualKey()
    {
        const App app;
        const CommandRegistry& registry = app.services.commands;
        const QRegularExpression key(R"re(<kbd(?: title="(.*?)")?>(.*?)</kbd>)re");
        int count = 0;
        for (const QString& page : pagesInTheApp()) {
            for (const QRegularExpressionMatch& match : key.globalMatch(must(readFile(page)))) {
                const auto command = std::ranges::find(registry.all(), match.captured(1), &Command::id);
                QVERIFY2(command != registry.all().end(), qPrintable(match.captured()));
                QCOMPARE(match.captured(2), registry.keyLabel(command->id));
                ++count;
            }
        }
        QVERIFY(count > 0);
    }

    void aGuideFollowsTheKeys()
    {
        App app;
        app.workspace.quickPlay(GameId::Life);
        const QTextBrowser& browser = openManual(app);
        const auto text = [&] { return browser.toPlainText().simplified(); };
        VERIFY_CONTAINS(text(), "Press Run, or Enter .");
        QVERIFY(browser.document()->find("Enter").charFormat().hasProperty(QTextFormat::BackgroundBrush));

        // This key would end a link, if it were taken for Markdown.
        const CommandRegistry& registry = app.services.commands;
        const QKeyEvent bracket(QEvent::KeyPress, Qt::Key_BracketRight, Qt::ControlModifier);
        must(registry.bindings().bind(registry["life.run"], 0, KeyPress(bracket)));
        VERIFY_CONTAINS(text(), "Press Run, or Ctrl+] .");
        registry.bindings().unbind(registry["life.run"], 0);
        VERIFY_CONTAINS(text(), "Press Run, or Run or pause.");
    }

    void aLinkGoesToItsHeadingAndBackReturnsToThePlace()
    {
        App app;
        app.workspace.quickPlay(GameId::Life);
        QTextBrowser& browser = openManual(app);
        followLink(browser, "#your-first-challenge");
        QCOMPARE(topParagraphOf(browser), "Your first challenge");
        followLink(browser, "../life-challenges.md#stars-and-hints");
        QCOMPARE(topParagraphOf(browser), "Stars and hints");
        browser.backward();
        QCOMPARE(topParagraphOf(browser), "Your first challenge");
        browser.backward();
        QCOMPARE(topParagraphOf(browser), "How to play Life");
    }

    void aLinkThatLeavesTheManualIsPlainText()
    {
        App app;
        QTextBrowser& browser = openManual(app);
        followLink(browser, "files.md");
        VERIFY_CONTAINS(browser.toPlainText(), "level.schema.json");
        QVERIFY(linksOnPage(browser).contains("sharing.md"));
        QCOMPARE(linksOnPage(browser).filter("schema"), QStringList());
    }

    void playersSeeNothingThatIsMeantForDevelopers()
    {
        App app;
        QTextBrowser& browser = openManual(app);
        QVERIFY(!browser.toPlainText().contains("For developers"));
        QVERIFY(!QFile::exists(":/docs/architecture.md"));
        const QRegularExpression code(
            R"(\w::\w|\.cpp\b|\./dev\b|\b(core|app|tests)/\w|resources/catalogues)");
        for (const QString& page : pagesInTheApp()) {
            followLink(browser, "qrc" + page);
            const QRegularExpressionMatch match = code.match(browser.toPlainText());
            QVERIFY2(!match.hasMatch(), qPrintable(page + ": " + match.captured()));
        }
    }

    void picturesFitTheSmallestWindowAndAreNotStretched()
    {
        App app;
        app.window.resize(1024, 640);
        QTextBrowser& browser = openManual(app);
        QVERIFY(browser.window()->width() <= 1024 && browser.window()->height() <= 640);
        int count = 0;
        for (const QString& page : pagesInTheApp().filter(QRegularExpression("guides/|README"))) {
            followLink(browser, "qrc" + page);
            QCOMPARE(browser.horizontalScrollBar()->maximum(), 0);
            for (const QTextCharFormat& format : formatsOnPage(browser)) {
                if (!format.isImageFormat())
                    continue;
                const QTextImageFormat shown = format.toImageFormat();
                const auto picture =
                    browser.document()->resource(QTextDocument::ImageResource, shown.name()).value<QImage>();
                QVERIFY2(!picture.isNull(), qPrintable(shown.name()));
                QCOMPARE(picture.colorCount(), 0);
                QCOMPARE(QSizeF(picture.size()), QSizeF(shown.width(), shown.height()));
                ++count;
            }
        }
        QVERIFY(count > 0);
    }

    void linksTakeTheColourOfANewTheme()
    {
        App app;
        const QTextBrowser& browser = openManual(app);
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            applyTheme(theme);
            QApplication::processEvents();
            const QList<QTextCharFormat> formats = formatsOnPage(browser);
            const auto link = std::ranges::find(formats, QString("window.md"), &QTextCharFormat::anchorHref);
            QVERIFY(link != formats.end());
            QCOMPARE(link->foreground().color(), QApplication::palette().link().color());
        }
    }
};

QTEST_MAIN(HelpTest)
#include "help_test.moc"
