#include "app/daleks/access/narrator.h"

#include "app/daleks/access/accessible_board.h"
#include "app/daleks/access/spoken_words.h"
#include "app/daleks/panel/standing.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/screen_reader.h"

namespace gridcade::app {

Narrator::Narrator(DaleksScreen& screen)
    : m_screen(screen),
      m_table(new AccessibleBoard(screen.canvas(),
                                  [&screen]() -> const auto& { return screen.session().shownBoard(); })),
      m_tableId(replaceInterface(m_table))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Narrator::speak);
    screen.canvas().installEventFilter(this);
    followKeys(screen.commands(), *this, [this] { showKeys(); });

    const DaleksSession* session = &screen.session();
    connect(session, &DaleksSession::turnPlayed, this, &Narrator::noteTurn);
    connect(session, &DaleksSession::positionJumped, this, &Narrator::noteJump);
    connect(session, &DaleksSession::moveUndone, this, &Narrator::noteUndo);
    connect(session, &DaleksSession::editedBoardChanged, this, [this] { m_table->forgetSquares(); });
    connect(session, &DaleksSession::editingChanged, this, &Narrator::showKeys);
    // A hint that is asked for again is told again.
    connect(session, &DaleksSession::hintGiven, this, [this] { m_lastAdvice.clear(); });
    connect(&screen, &DaleksScreen::standingChanged, this, &Narrator::speakSoon);
}

Narrator::~Narrator()
{
    QAccessible::deleteAccessibleInterface(m_tableId);
}

void Narrator::showKeys()
{
    const QString keys = m_screen.commands().sentence(
        tr("%1 describes the board, %2 the threats, and %3 the squares round Pip."),
        {"daleks.say.board", "daleks.say.threats", "daleks.say.surroundings"});
    m_screen.canvas().setAccessibleDescription(m_screen.session().isEditing() ? QString() : keys);
}

bool Narrator::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Show)
        m_owesOverview = true;
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        speakSoon();
    return false;
}

void Narrator::noteTurn(const std::vector<daleks::Beat>& beats)
{
    m_table->forgetSquares();
    const DaleksSession& session = m_screen.session();
    // A replay that runs is far quicker than speech.
    if (!QAccessible::isActive() || session.isEditing() || session.isRunning())
        return;
    const std::vector<daleks::Move>& history = session.game()->history();
    const daleks::Move move = session.replay() ? history[session.replay()->place() - 1] : history.back();
    if (isNextBoard(move))
        m_owesOverview = true;
    else
        m_news = spoken::turn(move, beats, session.mode()->shown().position);
    speakSoon();
}

void Narrator::noteJump()
{
    m_table->forgetSquares();
    m_news.clear();
    m_owesOverview = true;
    speakSoon();
}

void Narrator::noteUndo()
{
    if (!QAccessible::isActive())
        return;
    m_owesOverview = false;
    m_news = tr("The move is taken back. Pip is at %1.")
                 .arg(spoken::place(m_screen.session().game()->position().doctor()));
}

void Narrator::tellPreview(daleks::Move move)
{
    if (!QAccessible::isActive())
        return;
    if (const auto turn = daleks::play(m_screen.session().game()->position(), move)) {
        announce(m_screen.canvas(),
                 spoken::joined({tr("If you press it again:"), spoken::turn(move, turn->beats, turn->after),
                                 spoken::threats(turn->after)}));
    }
}

void Narrator::speakSoon()
{
    if (QAccessible::isActive())
        m_timer.start(0);
}

void Narrator::speak()
{
    const DaleksSession& session = m_screen.session();
    Canvas& canvas = m_screen.canvas();
    const QString news = std::exchange(m_news, {});
    if (!canvas.isVisible() || !canvas.isActiveWindow() || session.isEditing() || session.isRunning())
        return;

    const daleks::Position& position = session.mode()->shown().position;
    QStringList sentences;
    if (m_owesOverview) {
        sentences << session.document().level().credits.title + '.' << spoken::overview(position);
        m_lastAdvice.clear();
        m_openingAdvice.clear();
    }
    sentences << news;
    if (m_owesOverview || !news.isEmpty())
        sentences << spoken::threats(position);
    sentences << takeAdvice();
    if (std::exchange(m_owesOverview, false) && position.turns == 0)
        m_openingAdvice = m_lastAdvice;
    announce(canvas, spoken::joined(sentences));
}

QString Narrator::takeAdvice()
{
    // The card of a decided board speaks for itself.
    const LiveGame* live = m_screen.session().live();
    if (!live || live->isDecided())
        return {};
    QString advice = detailOf(m_screen);
    if (const auto& ringed = m_screen.scene().markings().keySquare) {
        const Cell pip = live->game().position().doctor();
        advice += ' ' + tr("That square is %1.").arg(spoken::offset(*ringed - pip));
    }
    const bool isHeard = advice == m_lastAdvice || advice == m_openingAdvice;
    m_lastAdvice = advice;
    return isHeard ? QString() : advice;
}

} // namespace gridcade::app
