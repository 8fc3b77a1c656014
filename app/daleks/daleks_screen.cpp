#include "app/daleks/daleks_screen.h"

#include "app/daleks/daleks_panel.h"
#include "app/daleks/keys.h"
#include "app/ui/widgets.h"
#include "core/base/text.h"

#include <QKeyEvent>

namespace gridcade::app {

using daleks::Move;
using daleks::Outcome;

DaleksScreen::DaleksScreen(editor::BoardDocument& document, const ScreenContext& context)
    : m_document(document), m_context(context), m_nextSeed(context.seed)
{
    if (context.isQuickPlay)
        m_endless = document.setup();
    m_animation.reset(document.setup().board);
    connect(&document, &editor::Document::changed, this, [this] {
        m_animation.reset(m_document.setup().board);
        m_context.canvas.refresh();
    });
    connect(&preferences(), &Preferences::changed, this, &DaleksScreen::markSafeSteps);
}

void DaleksScreen::setEditing(bool editing)
{
    m_editing = editing;
    const bool isOver = m_game && m_game->position().outcome() != Outcome::Playing && !m_game->hasNextBoard();
    if (!editing && (!m_game || isOver || m_played != m_document.setup()))
        restart();
    else
        showBoard();
}

bool DaleksScreen::wouldLoseProgress() const
{
    return m_game && m_game->ruleSet() && m_game->position().score > 0 && m_played != m_document.setup() &&
           m_game->position().outcome() != Outcome::Lost;
}

void DaleksScreen::restart()
{
    m_played = m_document.setup();
    if (m_played == m_endless) {
        m_game.emplace(*m_played.preset, m_nextSeed);
        m_recordKey = "daleks-" + toQString(m_played.preset->name);
    } else {
        m_game.emplace(m_played, m_nextSeed);
        m_recordKey = Records::keyOf(m_document.level());
    }
    m_nextSeed = mixBits(m_nextSeed + 1);
    m_beatenBest = false;
    showBoard();
}

void DaleksScreen::moveOn()
{
    if (m_game->hasNextBoard()) {
        m_game->startNextBoard();
        keepScore();
        showBoard();
    } else if (m_game->position().outcome() != Outcome::Playing) {
        restart();
    }
}

void DaleksScreen::showBoard()
{
    m_animation.reset(m_editing ? m_document.setup().board : m_game->position().board);
    m_context.canvas.say({});
    m_context.canvas.followExtent();
    if (!m_editing && m_context.canvas.isVisible())
        m_context.canvas.reveal(m_game->position().doctor());
    markSafeSteps();
    Q_EMIT changed();
}

void DaleksScreen::markSafeSteps()
{
    std::vector<Cell> marks;
    if (!m_editing && !m_animation.isPlaying() && preferences()[preference::showSafeSteps]) {
        for (const Cell way : daleks::safeSteps(m_game->position()))
            marks.push_back(m_game->position().doctor() + way);
    }
    m_painter.setMarks(std::move(marks));
    m_context.canvas.refresh();
}

Outcome DaleksScreen::shownOutcome() const
{
    return m_game && !m_animation.isPlaying() ? m_game->position().outcome() : Outcome::Playing;
}

QString DaleksScreen::objection(Move move, bool isRepeat) const
{
    const bool guarded = isRepeat || m_context.services.preferences[preference::guard];
    if (!guarded || move == Move::Blast || !daleks::isFatal(m_game->position(), move))
        return {};
    // With no safe step left, the guard stands aside so that the game can end.
    if (!isRepeat && daleks::safeSteps(m_game->position()).empty())
        return {};
    if (move == Move::LastStand)
        return tr("Pip would not survive a last stand here.");
    return move == Move::Stay ? tr("A robot would catch Pip here. Move!")
                              : tr("A robot would catch Pip there.");
}

void DaleksScreen::refuse(const QString& reason)
{
    m_context.canvas.say(reason);
    m_context.services.audio.play("refuse");
}

void DaleksScreen::play(Move move, bool isRepeat)
{
    if (m_animation.isPlaying()) {
        m_animation.finish();
        turnShown();
    }
    if (m_game->position().outcome() != Outcome::Playing)
        return;
    const QString reason = objection(move, isRepeat);
    auto beats = reason.isEmpty() ? m_game->play(move) : fail(reason);
    if (!beats) {
        if (!isRepeat)
            refuse(beats.error().cause);
        return;
    }
    keepScore();
    m_context.canvas.say({});
    m_animation.start(std::move(*beats), m_game->position().board);
    if (preferences()[preference::reduceMotion]) {
        m_animation.finish();
        frame(0);
        m_animation.reset(m_game->position().board);
    }
    if (!m_animation.isPlaying())
        turnShown();
    markSafeSteps();
    m_context.services.loop.wake();
    Q_EMIT changed();
}

void DaleksScreen::keepScore()
{
    const daleks::Position& position = m_game->position();
    // A designed board counts once it is won; an endless game counts as it goes, so quitting loses nothing.
    if (m_game->ruleSet() ? position.score > 0 : position.outcome() == Outcome::Won)
        m_beatenBest |=
            m_context.services.records.offer(m_recordKey, {position.score, m_game->boardNumber()});
}

void DaleksScreen::turnShown()
{
    const daleks::Position& position = m_game->position();
    if (position.outcome() != Outcome::Playing)
        m_context.services.audio.play(position.outcome() == Outcome::Won ? "won" : "caught");
    else if (daleks::safeSteps(position).empty())
        m_context.canvas.say(tr("No step is safe now."));

    // Keeps a few squares round him in view on a board that scrolls.
    for (const Cell way : fourWays) {
        const Rect board = position.board.bounds();
        const Cell ahead = position.doctor() + way * 3;
        m_context.canvas.reveal(
            {std::clamp(ahead.x, board.left, board.right), std::clamp(ahead.y, board.top, board.bottom)});
    }
    m_context.canvas.reveal(position.doctor());
    markSafeSteps();
    Q_EMIT changed();
}

void DaleksScreen::tick()
{
    const bool wasPlaying = m_animation.isPlaying();
    m_animation.tick();
    if (wasPlaying && !m_animation.isPlaying())
        turnShown();
}

void DaleksScreen::frame(double /*fraction*/)
{
    for (const QString& sound : m_animation.takeSounds())
        m_context.services.audio.play(sound);
    m_context.canvas.refresh();
}

bool DaleksScreen::pressKey(const QKeyEvent& key)
{
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        if (!key.isAutoRepeat())
            moveOn();
        return true;
    }
    const auto move = moveForKey(key);
    const bool isStep = move && isDigit(static_cast<char>(*move));
    if (move && (isStep || !key.isAutoRepeat()))
        play(*move, key.isAutoRepeat());
    return move.has_value();
}

void DaleksScreen::pressPointer(QPointF point)
{
    play(daleks::stepToward(nearestWay(m_context.canvas.cellAt(point) - m_game->position().doctor())));
}

QWidget* DaleksScreen::makeBar()
{
    auto* board = new Figure(tr("Board"), "00");
    auto* score = new Figure(tr("Score"), "00,000");
    auto* robots = new Figure(tr("Robots left"), "000");
    auto* high = new Figure(tr("High score"), "00,000");
    auto* bar = new QWidget;
    rowOf({board, score, robots, high, nullptr}, bar);
    connect(this, &Screen::changed, bar, [=, this] {
        if (!m_game)
            return;
        const bool isEndless = m_game->ruleSet() != nullptr;
        board->setVisible(isEndless);
        board->setText(QString::number(m_game->boardNumber()));
        score->setText(grouped(m_game->position().score));
        robots->setText(grouped(daleks::countDaleks(m_game->position().board)));
        const Record record = best().value_or(Record{});
        high->setText(isEndless && record.score > 0
                          ? tr("%1 on board %2").arg(grouped(record.score)).arg(record.stage)
                          : grouped(record.score));
    });
    return bar;
}

QWidget* DaleksScreen::makePanel()
{
    return new DaleksPanel(*this);
}

QString DaleksScreen::keyHints() const
{
    return tr("Step with the keypad, the letters shown, or a click  ·  Arrows too, with Home, End, PgUp and "
              "PgDn for the diagonals  ·  Space stays");
}

QString DaleksScreen::status() const
{
    return m_game && !m_editing ? tr("Score %1").arg(m_game->position().score) : QString();
}

} // namespace gridcade::app
