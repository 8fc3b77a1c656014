// The lemonade screen's keys and pointer.
#include "app/lemonade/lemonade_screen.h"

#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/drawing/site_tags.h"

#include <QApplication>
#include <QKeyEvent>

namespace gridcade::app {

using namespace lemonade;

QString LemonadeScreen::keyHints() const
{
    const QString offer = tr("Price: + and −  ·  Sugar: [ and ]  ·  Ice: comma and full stop");
    const QString pace = tr("Space pauses  ·  1, 2, 3 set the speed  ·  4 skips to the evening");
    if (isPlacingSigns())
        return tr("Click a tile, or move with the arrows and press Space, to place a sign or take one up  ·  "
                  "Esc when done");
    if (phase() == Phase::Morning && isRetro())
        return tr(
            "Glasses: up and down, or Page Up and Page Down for ten  ·  Signs: [ and ]  ·  Price: + and −");
    if (phase() == Phase::Morning)
        return offer + tr("  ·  V or a click changes the site  ·  P places signs  ·  U shows upgrades, which "
                          "1 to 6 buy");
    if (phase() == Phase::Day)
        return isRetro() ? pace : offer + "  ·  " + pace + tr("  ·  Click anyone, or press N");
    if (phase() == Phase::Evening && !isRetro())
        return tr("Enter goes on  ·  Alt+B, Alt+O and Alt+T turn the pages  ·  G for a new game, or to retry "
                  "a morning or save");
    return isRetro() ? tr("Enter goes on  ·  G for a new game, or to save")
                     : tr("Enter goes on  ·  G for a new game, or to retry a morning or save");
}

bool LemonadeScreen::pressKey(const QKeyEvent& key)
{
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        if (!key.isAutoRepeat())
            moveOn();
        return true;
    }
    return moveSignCursor(key.key()) || pressViewKey(key.key()) ||
           (isRetro() ? pressRetroKey(key) : pressBusinessKey(key.key()));
}

/// Says so if it is not.
bool LemonadeScreen::requirePhase(Phase wanted)
{
    if (phase() != wanted)
        answer(
            fail(wanted == Phase::Morning ? tr("That is for the morning.") : tr("That is for the evening.")));
    return phase() == wanted;
}

bool LemonadeScreen::pressViewKey(int key)
{
    const bool isDay = phase() == Phase::Day;
    if (key == Qt::Key_G) {
        Q_EMIT gameMenuWanted();
    } else if (key == Qt::Key_Escape) {
        m_painter.follow(std::nullopt);
        setPlacingSigns(false);
    } else if (isDay && key == Qt::Key_N) {
        followNext();
    } else if (isDay && key == Qt::Key_Space) {
        setPace(m_pace == Pace::Paused ? m_runningPace : Pace::Paused);
    } else if (isDay && key >= Qt::Key_1 && key <= Qt::Key_4) {
        setPace(static_cast<Pace>(key - Qt::Key_0));
    } else {
        return false;
    }
    return true;
}

std::optional<lemonade::Action> LemonadeScreen::actionForKey(int key) const
{
    const bool showsUpgrades = phase() == Phase::Morning && m_morningTab == MorningTab::Upgrades;
    if (showsUpgrades && key >= Qt::Key_1 && key <= Qt::Key_6)
        return toggleUpgrade(business(), allUpgrades()[key - Qt::Key_1]);
    switch (key) {
    case Qt::Key_B: return lemonade::Action{Verb::Pitcher};
    case Qt::Key_Plus:
    case Qt::Key_Equal: return stepPrice(business(), 1);
    case Qt::Key_Minus: return stepPrice(business(), -1);
    case Qt::Key_BracketLeft: return stepSugar(business(), -1);
    case Qt::Key_BracketRight: return stepSugar(business(), 1);
    case Qt::Key_Comma: return stepIce(business(), -1);
    case Qt::Key_Period: return stepIce(business(), 1);
    case Qt::Key_C: return lemonade::Action{Verb::Call};
    case Qt::Key_S: return lemonade::Action{Verb::Samples};
    case Qt::Key_X: return lemonade::Action{Verb::SendBack};
    case Qt::Key_I: return actionOn(Verb::Buy, Supply::Ice);
    default: return std::nullopt;
    }
}

bool LemonadeScreen::pressBusinessKey(int key)
{
    if (const auto action = actionForKey(key)) {
        // The page that shows the change comes to the front.
        constexpr std::array onStockTab{Verb::Pitcher, Verb::Buy, Verb::Price, Verb::Sugar, Verb::Ice};
        if (std::ranges::count(onStockTab, action->verb) > 0)
            setMorningTab(MorningTab::Stock);
        perform(*action);
        return true;
    }
    switch (key) {
    case Qt::Key_P:
        if (requirePhase(Phase::Morning))
            setPlacingSigns(!isPlacingSigns());
        break;
    case Qt::Key_U:
        if (requirePhase(Phase::Morning))
            setMorningTab(m_morningTab == MorningTab::Upgrades ? MorningTab::Stock : MorningTab::Upgrades);
        break;
    case Qt::Key_M:
        if (requirePhase(Phase::Evening))
            showFootfall(!m_showsFootfall);
        break;
    case Qt::Key_V:
        if (phase() == Phase::Day) {
            Q_EMIT siteMenuWanted();
        } else if (requirePhase(Phase::Morning)) {
            setMorningTab(MorningTab::Site);
            perform(stepSite(game(), 1));
        }
        break;
    default: return false;
    }
    return true;
}

bool LemonadeScreen::pressRetroKey(const QKeyEvent& key)
{
    if (phase() != Phase::Morning)
        return false;
    switch (key.key()) {
    case Qt::Key_Up: changeOrder(&RetroOrder::glasses, 1); break;
    case Qt::Key_Down: changeOrder(&RetroOrder::glasses, -1); break;
    case Qt::Key_PageUp: changeOrder(&RetroOrder::glasses, 10); break;
    case Qt::Key_PageDown: changeOrder(&RetroOrder::glasses, -10); break;
    case Qt::Key_BracketRight: changeOrder(&RetroOrder::signs, 1); break;
    case Qt::Key_BracketLeft: changeOrder(&RetroOrder::signs, -1); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: changeOrder(&RetroOrder::price, 1); break;
    case Qt::Key_Minus: changeOrder(&RetroOrder::price, -1); break;
    default: return false;
    }
    return true;
}

void LemonadeScreen::setPlacingSigns(bool placing)
{
    m_signCursor.reset();
    if (placing && phase() == Phase::Morning) {
        const Survey& survey = game().survey(business().site());
        const Cell start = survey.bestSignTile(business().service().noticeSteps, business().signs())
                               .value_or(m_atlas->sites()[business().site()].door());
        m_signCursor = start;
        m_morningTab = MorningTab::Site;
        m_context.canvas.reveal(start);
        focusBoard();
    }
    show();
}

bool LemonadeScreen::moveSignCursor(int key)
{
    // Up and down lead across a corner. Left and right zig-zag between two rows, so that every tile is
    // reached.
    if (!m_signCursor)
        return false;
    const Cell from = *m_signCursor;
    const bool isEvenRow = (from.x + from.y) % 2 == 0;
    const std::map<int, Cell> ways{{Qt::Key_Up, {-1, -1}},
                                   {Qt::Key_Down, {1, 1}},
                                   {Qt::Key_Left, isEvenRow ? Cell{0, 1} : Cell{-1, 0}},
                                   {Qt::Key_Right, isEvenRow ? Cell{1, 0} : Cell{0, -1}}};
    if (key == Qt::Key_Space) {
        perform(toggleSign(game(), from));
    } else if (const auto way = ways.find(key); way == ways.end()) {
        return false;
    } else if (const Cell to = from + way->second; m_atlas->town().contains(to)) {
        m_signCursor = to;
        m_context.canvas.reveal(to);
        show();
    }
    return true;
}

void LemonadeScreen::pressPointer(QPointF point)
{
    const Camera& camera = m_context.canvas.camera();
    if (day()) {
        m_painter.follow(walkerAt(camera, *day(), point));
        show();
    } else if (isPlacingSigns()) {
        movePointer(point);
        perform(toggleSign(game(), m_painter.cellAt(camera, point)));
    } else if (const auto site =
                   isRetro() || phase() != Phase::Morning ? std::nullopt : siteAt(camera, game(), point)) {
        m_morningTab = MorningTab::Site;
        perform(actionOn(Verb::Site, *site));
    }
}

void LemonadeScreen::movePointer(QPointF point)
{
    if (const Cell cell = m_painter.cellAt(m_context.canvas.camera(), point);
        m_signCursor && m_signCursor != cell && m_atlas->town().contains(cell)) {
        m_signCursor = cell;
        m_context.canvas.refresh();
    }
}

void LemonadeScreen::followNext()
{
    // Those nearest the stand first, since they are the ones worth asking.
    std::vector<std::pair<std::int64_t, int>> nearestFirst;
    for (const Walker& walker : day()->walkers())
        nearestFirst.emplace_back(
            squaredLength(walker.motion.position - centreOfSpot(day()->field().counter())), walker.id);
    if (nearestFirst.empty())
        m_context.canvas.say(tr("Nobody is out just now."));
    std::ranges::sort(nearestFirst);
    auto next = std::ranges::find(nearestFirst, m_painter.followed().value_or(-1),
                                  &std::pair<std::int64_t, int>::second);
    next = next == nearestFirst.end() ? nearestFirst.begin() : next + 1;
    m_painter.follow(next == nearestFirst.end() ? std::nullopt : std::optional(next->second));
    show();
}

void LemonadeScreen::paintOverlay(QPainter& painter, const Camera& camera) const
{
    if (m_editing)
        m_aids.paintRoutes(painter, camera);
    if (m_editing || isRetro() || phase() != Phase::Morning)
        return;
    if (m_signCursor)
        paintSignHints(painter, camera, game(), *m_signCursor);
    else
        paintSiteTags(painter, camera, game());
}

} // namespace gridcade::app
