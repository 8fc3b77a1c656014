#include "tests/window/access/screen_tour.h"

#include "app/daleks/daleks_screen.h"
#include "app/lemonade/lemonade_screen.h"
#include "app/shell/home/home_page.h"
#include "app/shell/manual_browser.h"
#include "app/shell/sharing/tile_dialog.h"
#include "core/level/sharing/export.h"
#include "tests/support/days.h"
#include "tests/support/dialogs.h"

#include <QListWidget>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace gridcade::test {
namespace {

class Tour {
public:
    Tour(Session& app, const Look& look) : m_app(app), m_look(look) {}

    void visitScrapyard();
    void visitLife();
    void visitLemonade();
    void visitTownEditor();
    void visitHome();
    void visitResults();
    void visitSharing();

private:
    void settleAndLook(const QString& name, QWidget& page);
    void lookThroughTabs(const QString& name, QWidget& page);
    void look(const QString& name) { lookThroughTabs(name, *m_app.window.currentTab()); }
    void lookAtHome(const QString& name) { lookThroughTabs(name, *m_app.window.findChild<app::HomePage*>()); }
    void lookAtHelp(const QString& name);
    void run(const QString& command);
    void lookAfter(const QStringList& commands);
    void lookAtDialog(const QString& name, const std::function<void()>& open);
    void lookAtDialogs(const QStringList& commands);

    Session& m_app;
    const Look& m_look;
};

void Tour::settleAndLook(const QString& name, QWidget& page)
{
    // A change of size reaches one more ancestor each time round the event loop.
    constexpr int deepestNesting = 12;
    for (int round = 0; round < deepestNesting; ++round)
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    m_look(name, page);
}

void Tour::lookThroughTabs(const QString& name, QWidget& page)
{
    QApplication::processEvents();
    settleAndLook(name, page);
    const QList<QTabWidget*> all = page.findChildren<QTabWidget*>();
    const auto tabs = std::ranges::find_if(all, &QWidget::isVisible);
    if (tabs == all.end())
        return;
    for (int index = 1; index < (*tabs)->count(); ++index) {
        (*tabs)->setCurrentIndex(index);
        settleAndLook(name + ", " + (*tabs)->tabText(index).remove('&'), page);
    }
}

void Tour::run(const QString& command)
{
    if (!m_app.run(command))
        throw std::runtime_error(command.toStdString() + " is not in force");
}

void Tour::lookAtHelp(const QString& name)
{
    run("help.manual");
    QWidget& manual = *m_app.window.findChild<app::ManualBrowser*>()->window();
    lookThroughTabs("the keys of " + name, manual);
    auto* panes = manual.findChild<QSplitter*>();
    const QList<int> usual = panes->sizes();
    panes->setSizes({manual.width(), 1});
    lookThroughTabs("the keys of " + name + ", at their narrowest", manual);
    panes->setSizes(usual);
    manual.close();
}

void Tour::lookAfter(const QStringList& commands)
{
    for (const QString& command : commands) {
        run(command);
        look(command);
    }
}

void Tour::lookAtDialog(const QString& name, const std::function<void()>& open)
{
    const auto lookAndLeave = [&](QDialog& dialog) {
        lookThroughTabs(name, dialog);
        dialog.reject();
    };
    if (answering({lookAndLeave}, open) == 0)
        throw std::runtime_error(name.toStdString() + " opened no dialog");
}

void Tour::lookAtDialogs(const QStringList& commands)
{
    for (const QString& command : commands)
        lookAtDialog(command, [&] { run(command); });
}

void Tour::visitScrapyard()
{
    lookAtHome("Home at first");
    m_app.workspace.quickPlay(GameId::Daleks);
    look("Scrapyard");
    lookAtHelp("Scrapyard");
    lookAtDialogs({"daleks.newGame", "daleks.scores", "app.settings", "app.keys", "help.findCommand"});
    lookAfter({"daleks.door", "daleks.today", "daleks.expedition"});
    m_app.click("Set out");
    look("an expedition");

    must(m_app.openFile(":/levels/daleks/after-you.daleks.json"));
    look("a puzzle");
    auto& session = m_app.session<app::DaleksSession>();
    m_app.services.preferences.set(app::preference::reduceMotion, true);
    for (const daleks::Move move : daleks::solve(session.game()->position()).moves)
        must(session.live()->play({move}));
    m_app.screen<app::DaleksScreen>().showResult();
    look("a puzzle that is won");
    lookAtDialogs({"share.result"});
    lookAfter({"daleks.watchReplay", "level.switchMode"});
    lookAtDialogs({"editor.resize"});
}

void Tour::visitLife()
{
    must(m_app.openFile(app::campaignOf(GameId::Life).front().path));
    look("a challenge");
    m_app.workspace.quickPlay(GameId::Life);
    look("Life");
    lookAtHelp("Life");
    lookAtDialogs({"life.export", "life.fieldGuide", "life.goTo", "life.typeRule"});
    lookAfter({"life.showLibrary", "life.showIdentify", "life.showSearch", "life.showGoals", "life.showNotes",
               "life.showLevel", "life.showHistory"});
}

void Tour::visitLemonade()
{
    m_app.workspace.quickPlay(GameId::Lemonade);
    look("a first morning");
    run("lemonade.goToSummer");
    lookAfter({"lemonade.showMap"});

    // A town late in the summer has every tab.
    m_app.open({shippedTown("lantern-quay")->town()});
    app::Cards& cards = m_app.screen<app::LemonadeScreen>().cards();
    auto& session = m_app.session<app::LemonadeSession>();
    cards.clear();
    look("a morning");
    lookAtHelp("a morning");
    must(session.perform(
        actionFor(session.businessGame()->business().menu().front().product, lemonade::Verb::Stock, 12)));
    must(session.moveOn());
    session.setPace(app::Pace::Paused);
    look("a day");
    must(session.perform({lemonade::Verb::Wait, lemonade::longerThanAnyDay}));
    cards.clear();
    look("an evening");
    must(session.moveOn());
    cards.clear();
    lookAfter({"lemonade.showRecipes", "lemonade.showNotebook", "lemonade.showSite", "lemonade.showDiary",
               "lemonade.showUpgrades", "lemonade.showPeople"});

    must(m_app.openFile(":/levels/lemonade/lemon-grove.town.json"));
    m_app.screen<app::LemonadeScreen>().cards().clear();
    lookAfter({"lemonade.new1979Game.1"});
}

void Tour::visitTownEditor()
{
    m_app.workspace.newLevel(GameId::Lemonade);
    look("the town editor");
    lookAtHelp("the town editor");
    lookAtDialogs({"editor.scenario", "editor.generateTown"});
}

void Tour::visitHome()
{
    const LevelPack pack{{"Small patterns", "Ada", QString("It has a long story. ").repeated(12)},
                         {{patternFrom("3o!"), {"Blinker"}}, {patternFrom("4o!"), {"Beehive"}}}};
    m_app.workspace.opening().receiveContents({packToJson(pack)});
    const auto& gallery = dynamic_cast<QListWidget&>(widgetNamed(m_app.window, "gallery"));
    auto& shelves = dynamic_cast<QTabBar&>(widgetNamed(m_app.window, "Whose levels"));
    lookAtDialog("a pack's board", [&] { m_app.click("Change the pack…"); });
    for (int index = shelves.count() - 1; index >= 0; --index) {
        shelves.setCurrentIndex(index);
        // The gallery adds its cards one at a time.
        for (int before = -1; std::exchange(before, gallery.count()) != gallery.count();)
            QTest::qWait(20);
        lookAtHome("Home, " + shelves.tabText(index));
    }
}

void Tour::visitResults()
{
    for (const QString game : {"daleks", "life", "lemonade"}) {
        must(m_app.openFile(sourcePath("tests/data/results/version-1/" + game + ".result.json")));
        if (!QTest::qWaitFor([&] { return !m_app.workspace.results().isChecking(); }, 60'000))
            throw std::runtime_error("the result was not checked in time");
        lookAtHome(m_app.text("headline"));
    }
}

void Tour::visitSharing()
{
    lookAtDialogs({"share.picture", "share.makePack"});
    lookAtDialog("unknown tiles", [&] {
        app::TileDialog({{.label = "Tile 7 of outdoors", .uses = 1200}}, &m_app.window).exec();
    });
}

} // namespace

void tourScreens(Session& app, const Look& look)
{
    // Otherwise sharing a level would first ask for a name.
    app.services.preferences.set(app::preference::playerName, QString("Ada"));
    Tour tour(app, look);
    tour.visitScrapyard();
    tour.visitLife();
    tour.visitLemonade();
    tour.visitTownEditor();
    tour.visitSharing();
    tour.visitHome();
    tour.visitResults();
}

} // namespace gridcade::test
