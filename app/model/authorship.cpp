#include "app/model/authorship.h"

#include "app/model/storage/result_tables.h"
#include "core/level/results/authors_clear.h"
#include "core/level/results/play.h"

namespace gridcade::app {
namespace {

constexpr auto betweenAuthors = " & ";

/// Each of the texts may itself list several names. Every name is kept once, in order.
QString joinedAuthors(const QStringList& texts)
{
    QStringList names;
    for (const QString& text : texts) {
        for (const QString& name : text.split(betweenAuthors)) {
            if (!name.trimmed().isEmpty() && !names.contains(name.trimmed(), Qt::CaseInsensitive))
                names << name.trimmed();
        }
    }
    return names.join(betweenAuthors);
}

std::optional<Performance> usersClearOf(const Level& level)
{
    // A challenge carries its solution anyway.
    const std::optional<SharedResult> best = level.game() == GameId::Life ? std::nullopt : ownBestOn(level);
    if (!best || !best->score().isWon || best->score().kind == Score::Kind::Run)
        return std::nullopt;
    // What a company brings along would prove nothing about the town.
    const std::optional<lemonade::Recording> business = businessOf(*best);
    return business && business->company ? std::nullopt : std::optional(best->performance);
}

/// Returns the name that the user goes by, and asks for it if that has never been done. It may be empty.
QString nameOfUser(Preferences& preferences, WorkspaceUi& ui)
{
    if (preferences[preference::playerName].isEmpty() && !preferences[preference::wasAskedForName]) {
        preferences.set(preference::playerName, ui.askForName().simplified());
        preferences.set(preference::wasAskedForName, true);
    }
    return preferences[preference::playerName];
}

} // namespace

bool isOthersFile(const QString& path, const Credits& credits, const Preferences& preferences)
{
    const QString authors = credits.author.simplified();
    return !path.isEmpty() && !authors.isEmpty() && !preferences.hasSaved(path) &&
           !authors.split(betweenAuthors).contains(preferences[preference::playerName], Qt::CaseInsensitive);
}

bool Authorship::isUsersWork(const Level& level) const
{
    if (!m_borrowed)
        return true;
    // A run goes on to other boards without any edit.
    return m_edits.index() > 0 &&
           (level.content != m_borrowed->content || level.challenge != m_borrowed->challenge);
}

Level Authorship::toSave(Level level) const
{
    if (!isUsersWork(level))
        return level;
    if (m_borrowed && !m_borrowed->credits.author.isEmpty())
        level.credits.author = joinedAuthors(
            {m_borrowed->credits.author, level.credits.author, nameOfUser(m_preferences, m_ui)});
    // A name that was only typed for a high score is not put into files unasked.
    if (level.credits.author.isEmpty() && m_preferences[preference::wasAskedForName])
        level.credits.author = m_preferences[preference::playerName];
    const std::optional<Performance> clear = usersClearOf(level);
    return withAuthorsClear(std::move(level), clear);
}

bool Authorship::carriesClear(const Level& level) const
{
    return isUsersWork(level) && usersClearOf(level);
}

Level Authorship::toSend(Level level) const
{
    level = toSave(std::move(level));
    if (level.credits.author.isEmpty() && isUsersWork(level))
        level.credits.author = nameOfUser(m_preferences, m_ui);
    return level;
}

} // namespace gridcade::app
