#include "app/daleks/move_controls.h"

#include "app/daleks/access/narrator.h"
#include "app/daleks/move_sounds.h"
#include "app/daleks/moves.h"
#include "app/ui/commands/command_group.h"
#include "app/ui/commands/key_bindings.h"
#include "app/ui/screen_reader.h"
#include "editor/key_caps.h"

namespace gridcade::app {
namespace {

/// Is like CommandRegistry::hint(), but names the moves' second keys, since the panel shows their first.
QString hintWithSecondKeys(const CommandRegistry& registry, QString pattern,
                           std::initializer_list<daleks::Move> moves)
{
    for (const daleks::Move move : moves) {
        const QString key = registry.bindings().labelsOf(registry[infoOf(move).commandId()]).value(1);
        if (key.isEmpty())
            return {};
        pattern = pattern.arg(editor::asKeyCap(key));
    }
    return pattern;
}

} // namespace

void MoveControls::registerCommands(CommandRegistry& registry)
{
    CommandGroup<MoveControls> group(registry,
                                     {tr("Scrapyard"), GameId::Daleks, CommandScope::Mode::Playing});
    const QString situation = "game";
    const auto add = [&](const QString& word, const QString& text, const QStringList& keys,
                         std::function<void(MoveControls&)> run) {
        return group.add("daleks." + word, text, keys, std::move(run)).inSituation(situation).oncePerPress();
    };

    for (const MoveInfo& info : allMoves()) {
        group.placeIn({Menu::Game, 1, isStep(info.move) ? tr("&Step") : QString()});
        const auto play = [move = info.move](MoveControls& controls, bool isHeld) {
            controls.press({move, isHeld});
        };
        auto command = group.addHeld(info.commandId(), info.name, info.keys, play);
        command.withIcon(info.icon).inSituation(situation).formerlyStoredAs("daleks/keys/" + info.word);
        if (!isStep(info.move))
            command.oncePerPress();
    }

    // Undo and the aids stay enabled when they cannot be used, so that the game can say why.
    group.placeIn({Menu::Game, 2});
    group.addHeld("daleks.undo", tr("&Undo a move"), {"Z", "Backspace"}, &MoveControls::undo)
        .withIcon("undo")
        .inSituation(situation)
        .formerlyStoredAs("daleks/keys/undo");
    add("hint", tr("H&int"), {"H"}, &MoveControls::askOrCancelHint)
        .withIcon("hint")
        .formerlyStoredAs("daleks/keys/hint");
    registerPlanning(registry);
    add("moveOn", tr("Go &on, or play again"), {"Return"}, &MoveControls::moveOn)
        .withIcon("play")
        .enabledWhen([](MoveControls& controls) { return controls.live().isDecided(); });
    add("restart", tr("S&tart again"), {"R"}, [](MoveControls& controls) { controls.session().restart(); })
        .withIcon("reset")
        .formerlyStoredAs("daleks/keys/restart");

    group.placeIn({Menu::Game, 5, tr("Aids")});
    const auto addFlag = [&](const QString& word, const QString& text, Preference<bool> flag) {
        const auto isOn = [flag](MoveControls& controls) { return controls.m_screen.preferences()[flag]; };
        add(word, text, {}, [flag, isOn](MoveControls& controls) {
            controls.m_screen.preferences().set(flag, !isOn(controls));
        }).checkedWhen(isOn);
    };
    addFlag("markSafeSteps", tr("Mark sa&fe steps"), preference::showSafeSteps);
    addFlag("warnWhenLost", tr("Tell me when no &win is left"), preference::warnWhenLost);
}

void MoveControls::registerPlanning(CommandRegistry& registry)
{
    CommandGroup<MoveControls> group(registry,
                                     {tr("Scrapyard"), GameId::Daleks, CommandScope::Mode::Playing});
    const auto add = [&](const QString& id, const QString& text, const QString& key,
                         std::function<void(MoveControls&)> run) {
        return group.add(id, text, {key}, std::move(run)).inSituation("game").oncePerPress();
    };
    group.placeIn({Menu::Game, 2});
    group.addHeld("daleks.redo", tr("Redo a mo&ve"), {"Y"}, &MoveControls::redo)
        .withIcon("redo")
        .inSituation("game");
    add("daleks.rewind", tr("Back to the last winnable position"), "V", &MoveControls::rewind)
        .withIcon("history");
    const auto looksFirst = [](MoveControls& controls) { return controls.m_screen.aim().looksFirst; };
    add("daleks.lookFirst", tr("&Look before each step"), "P",
        [looksFirst](MoveControls& controls) {
            controls.m_screen.setAim({.looksFirst = !looksFirst(controls)});
            announce(controls.m_screen.canvas(),
                     looksFirst(controls) ? tr("Press a direction once to look, and again to step.")
                                          : tr("A direction now steps at once."));
        })
        .withIcon("inspect")
        .checkedWhen(looksFirst);
    add("daleks.stopHint", tr("Put the gadget away, or stop the solver"), "Esc",
        [looksFirst](MoveControls& controls) {
            controls.live().cancelHint();
            controls.m_screen.setAim({.looksFirst = looksFirst(controls)});
        })
        .enabledWhen([](MoveControls& controls) {
            return controls.live().advisor().isThinking() || controls.m_screen.aim().gadget;
        });

    group.placeIn({Menu::Game, 1, tr("Gad&get")});
    for (std::size_t slot = 0; slot < daleks::mostGadgetsInHand; ++slot) {
        add(commandOfSlot(slot), tr("Take up gadget %1").arg(slot + 1), QChar(static_cast<char>('A' + slot)),
            [slot](MoveControls& controls) { controls.takeUpGadget(slot); })
            .enabledWhen([slot](MoveControls& controls) {
                return slot < controls.live().game().position().gear.inHand().size();
            });
    }
}

QString MoveControls::keyHints(const CommandRegistry& registry, daleks::Outcome shownOutcome, const Aim& aim)
{
    using daleks::Move;
    if (aim.gadget)
        return joinHints({specOf(*aim.gadget).isAimed
                              ? tr("Click a direction, or press it once to look and again to go")
                              : tr("Click the board, or press the gadget's key again"),
                          registry.hint(tr("%1 puts it away"), {"daleks.stopHint"})});
    if (aim.looksFirst && shownOutcome == daleks::Outcome::Playing)
        return joinHints({tr("Press a direction once to look, and again to step"),
                          registry.hint(tr("%1 steps at once again"), {"daleks.lookFirst"})});
    if (shownOutcome != daleks::Outcome::Playing)
        return joinHints(
            {registry.hint(tr("%1 goes on"), {"daleks.moveOn"}),
             registry.hint(tr("%1 for other rules, high scores and the replay"), {"daleks.menu"})});
    return joinHints(
        {tr("Step with the keypad, the keys shown, or a click"),
         hintWithSecondKeys(registry, tr("%1, %2, %3 and %4 too"),
                            {Move::North, Move::South, Move::West, Move::East}),
         hintWithSecondKeys(registry, tr("%1, %2, %3 and %4 for the diagonals"),
                            {Move::NorthWest, Move::SouthWest, Move::NorthEast, Move::SouthEast}),
         hintWithSecondKeys(registry, tr("%1 stays"), {Move::Stay})});
}

void MoveControls::press(MoveRequest request)
{
    const Aim& aim = m_screen.aim();
    if (!isStep(request.move) || (!aim.gadget && !aim.looksFirst) || live().isDecided()) {
        play(request);
        return;
    }
    if (request.isHeld)
        return;
    m_screen.finishTurn();
    const daleks::Move move = aim.moveAlong(request.move);
    const auto turn = daleks::play(live().game().position(), move);
    if (!turn) {
        m_screen.refuse(turn.error().cause);
    } else if (m_screen.previewed() == move) {
        play({move});
    } else {
        m_screen.preview(move);
        m_screen.narrator().tellPreview(move);
    }
}

void MoveControls::takeUpGadget(std::size_t slot)
{
    m_screen.finishTurn();
    const daleks::Gear& gear = live().game().position().gear;
    const daleks::Gadget gadget = gear.inHand()[slot];
    const Aim aim = m_screen.aim();
    if (live().isDecided())
        sayBoardIsDecided();
    else if (gear.energy < gear.costOf(gadget))
        m_screen.refuse(tr("The %1 takes %2 energy, and Pip has %3.")
                            .arg(specOf(gadget).name)
                            .arg(gear.costOf(gadget))
                            .arg(gear.energy));
    else if (aim.gadget != gadget)
        m_screen.setAim({gadget, aim.looksFirst});
    else if (specOf(gadget).isAimed)
        m_screen.setAim({.looksFirst = aim.looksFirst});
    else
        play({useOf(gadget, {})});
}

void MoveControls::moveOn()
{
    m_screen.finishTurn();
    if (session().sequel() == DaleksSession::Sequel::Prize)
        m_screen.showResult();
    else
        session().moveOn();
}

void MoveControls::redo(bool isHeld)
{
    m_screen.finishTurn();
    const auto redone = live().redo();
    if (!redone && !isHeld)
        m_screen.refuse(redone.error().cause);
}

void MoveControls::rewind()
{
    if (const auto asked = live().rewind(); !asked)
        m_screen.refuse(asked.error().cause);
}

void MoveControls::play(MoveRequest request)
{
    // A key that was pressed before the player could see the board end needs no answer.
    const bool hasSeenTheEnd = m_screen.shownOutcome() != daleks::Outcome::Playing;
    m_screen.finishTurn();
    if (live().isDecided()) {
        if (hasSeenTheEnd && !request.isHeld)
            sayBoardIsDecided();
        return;
    }
    const auto played = live().play(request);
    if (const auto sound = soundOf(request.move); played && sound)
        m_screen.audio().play(*sound);
    if (!played && !request.isHeld)
        m_screen.refuse(played.error().cause);
    if (played && request.move == daleks::Move::LastStand && !live().isDecided())
        m_screen.canvas().say(tr("Standing here would never decide this board, so it is your move again."));
}

void MoveControls::undo(bool isHeld)
{
    const auto undone = live().undo();
    if (!undone && !isHeld)
        m_screen.refuse(undone.error().cause);
}

void MoveControls::askOrCancelHint()
{
    m_screen.finishTurn();
    if (live().advisor().isThinking()) {
        live().cancelHint();
        return;
    }
    const auto asked = live().askHint();
    if (!asked && live().isDecided())
        sayBoardIsDecided();
    else if (!asked)
        m_screen.refuse(asked.error().cause);
}

void MoveControls::sayBoardIsDecided()
{
    const bool isWon = live().game().position().outcome() == daleks::Outcome::Won;
    const QString state = isWon ? tr("This board is cleared.") : tr("Pip was caught.");
    const QString next =
        m_screen.commands().sentence(isWon ? tr("%1 goes on.") : tr("%1 starts again."), {"daleks.moveOn"});
    m_screen.canvas().say(QString(state + ' ' + next).trimmed());
}

} // namespace gridcade::app
