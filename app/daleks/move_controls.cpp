#include "app/daleks/move_controls.h"

#include "app/daleks/moves.h"
#include "app/ui/commands/command_group.h"
#include "app/ui/commands/key_bindings.h"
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
            controls.play({move, isHeld});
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
    add("stopHint", tr("Stop looking for a hint"), {"Esc"}, [](MoveControls& controls) {
        controls.live().cancelHint();
    }).enabledWhen([](MoveControls& controls) { return controls.live().advisor().isThinking(); });
    add("moveOn", tr("Go &on, or play again"), {"Return"},
        [](MoveControls& controls) { controls.session().moveOn(); })
        .withIcon("play")
        .enabledWhen([](MoveControls& controls) { return controls.live().isDecided(); });
    add("restart", tr("S&tart again"), {"R"}, [](MoveControls& controls) { controls.session().restart(); })
        .withIcon("reset")
        .formerlyStoredAs("daleks/keys/restart");

    group.placeIn({Menu::Game, 5});
    const auto addFlag = [&](const QString& word, const QString& text, Preference<bool> flag) {
        const auto isOn = [flag](MoveControls& controls) { return controls.m_screen.preferences()[flag]; };
        add(word, text, {}, [flag, isOn](MoveControls& controls) {
            controls.m_screen.preferences().set(flag, !isOn(controls));
        }).checkedWhen(isOn);
    };
    addFlag("markSafeSteps", tr("Mark sa&fe steps"), preference::showSafeSteps);
    addFlag("warnWhenLost", tr("Tell me when no &win is left"), preference::warnWhenLost);
}

QString MoveControls::keyHints(const CommandRegistry& registry, daleks::Outcome shownOutcome)
{
    using daleks::Move;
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
    if (!played && !request.isHeld)
        m_screen.refuse(played.error().cause);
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
    if (!asked)
        sayBoardIsDecided();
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
