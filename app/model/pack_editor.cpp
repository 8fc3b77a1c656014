#include "app/model/pack_editor.h"

#include "app/model/pack_entry.h"
#include "app/model/packs.h"
#include "app/model/storage/received.h"

#include <QFileInfo>

namespace gridcade::app {
namespace {

bool isLevelOf(const PackEditor::Entry& entry, const Level& level)
{
    return entry.title == level.credits.title && entry.level->content == level.content &&
           entry.level->challenge == level.challenge;
}

bool isAmong(const std::vector<PackEditor::Entry>& entries, const Level& level)
{
    return std::ranges::any_of(entries, [&](const auto& entry) { return isLevelOf(entry, level); });
}

} // namespace

/// A state only points to its levels, so each step can afford to hold a whole one.
class PackEditor::Step final : public QUndoCommand {
public:
    Step(PackEditor& editor, State after, QString Credits::*typedField)
        : m_editor(editor), m_other(std::move(after)), m_typedField(typedField)
    {
    }

    void undo() override { redo(); }
    void redo() override { std::swap(m_editor.m_state, m_other); }
    int id() const override { return m_typedField ? 0 : -1; }
    bool mergeWith(const QUndoCommand* next) override
    {
        return static_cast<const Step*>(next)->m_typedField == m_typedField;
    }

private:
    PackEditor& m_editor;
    State m_other;
    QString Credits::*m_typedField;
};

PackEditor::PackEditor(Preferences& preferences)
    : m_preferences(preferences), m_state{.credits = {.author = preferences[preference::playerName]}}
{
    connect(&m_history, &QUndoStack::indexChanged, this, &PackEditor::changed);
}

PackEditor::~PackEditor()
{
    // An undo stack sends signals while it is destroyed.
    m_history.disconnect();
}

Result<void> PackEditor::load(const QString& path)
{
    const auto pack = packAt(path);
    if (!pack)
        return fail(pack.error());
    m_state = {(*pack)->credits};
    for (const Level& level : (*pack)->levels)
        m_state.entries.push_back({std::shared_ptr<const Level>(*pack, &level), level.credits.title});
    noteFile(path, *pack);
    m_history.clear();
    Q_EMIT changed();
    return {};
}

void PackEditor::noteFile(const QString& path, std::shared_ptr<const LevelPack> pack)
{
    m_path = LevelSource{LevelSource::Kind::File, path}.canonical().path;
    m_stored = std::move(pack);
    m_storedOrder.clear();
    std::ranges::transform(entries(), std::back_inserter(m_storedOrder), &Entry::level);
}

QString PackEditor::titleAt(int row) const
{
    const QString title = entries()[row].title.left(200).simplified();
    return title.isEmpty() ? titleOfUntitledEntry(row + 1) : title;
}

bool PackEditor::holds(const Level& level) const
{
    return isAmong(entries(), level);
}

LevelPack PackEditor::pack() const
{
    LevelPack pack{credits(), {}, m_stored->extras};
    for (const Entry& entry : entries())
        pack.levels.emplace_back(*entry.level).credits.title = entry.title;
    return pack;
}

void PackEditor::record(State after, QString Credits::*typedField)
{
    m_history.push(new Step(*this, std::move(after), typedField));
}

void PackEditor::setCredit(QString Credits::*field, const QString& text)
{
    if (credits().*field == text)
        return;
    State after = m_state;
    after.credits.*field = text;
    record(std::move(after), field);
}

QStringList PackEditor::add(std::vector<Level> levels, int place)
{
    State after = m_state;
    place = std::clamp(place, 0, count());
    QStringList refusals;
    for (Level& level : levels) {
        const QString title = level.credits.title;
        const QString name = title.trimmed().isEmpty() ? tr("A level without a title") : quoted(title);
        if (isAmong(after.entries, level)) {
            refusals << tr("%1 is already in the pack.").arg(name);
        } else if (const std::vector<Problem> found = problems(level); !found.empty()) {
            refusals << tr("%1 was left out, because every level of a pack must be playable. %2")
                            .arg(name, found.front().text);
        } else if (after.entries.size() == mostPackLevels) {
            refusals << tr("A pack holds up to %1 levels, so the rest were left out.").arg(mostPackLevels);
            break;
        } else {
            after.entries.insert(after.entries.begin() + place,
                                 {std::make_shared<const Level>(std::move(level)), title});
            ++place;
        }
    }
    if (std::ssize(after.entries) > count())
        record(std::move(after));
    return refusals;
}

int PackEditor::move(QList<int> rows, int place)
{
    place = std::clamp(place, 0, count());
    std::ranges::sort(rows);
    const int first = place - static_cast<int>(std::ranges::lower_bound(rows, place) - rows.begin());
    State after{credits()};
    std::vector<Entry> moved;
    for (int row = 0; row < count(); ++row)
        (rows.contains(row) ? moved : after.entries).push_back(entries()[row]);
    after.entries.insert(after.entries.begin() + first, moved.begin(), moved.end());
    if (!std::ranges::equal(after.entries, entries(), {}, &Entry::level, &Entry::level))
        record(std::move(after));
    return first;
}

void PackEditor::rename(int row, const QString& title)
{
    if (title.simplified() == titleAt(row))
        return;
    State after = m_state;
    after.entries[row].title = title.simplified();
    record(std::move(after));
}

void PackEditor::remove(const QList<int>& rows)
{
    State after{credits()};
    for (int row = 0; row < count(); ++row) {
        if (!rows.contains(row))
            after.entries.push_back(entries()[row]);
    }
    if (std::ssize(after.entries) < count())
        record(std::move(after));
}

bool PackEditor::hasChangedOnDisk() const
{
    if (!QFileInfo(m_path).isFile())
        return false;
    const auto now = rereadPack(m_path);
    return !now || packToJson(*now) != packToJson(*m_stored);
}

Result<bool> PackEditor::save(Name name, WorkspaceUi& ui, const std::function<QString()>& askWhere)
{
    if (count() == 0)
        return fail(tr("A pack needs at least one level."));
    if (name == Name::KeepIfFit && !isModified() && QFileInfo::exists(m_path))
        return true;
    QString path = name == Name::KeepIfFit && isPackWrittenInPlace(m_path) ? m_path : askWhere();
    while (!path.isEmpty() && QFileInfo(path).canonicalFilePath() == m_path && hasChangedOnDisk()) {
        const ChangedFileChoice choice = ui.askAboutChangedFile(path);
        if (choice == ChangedFileChoice::Overwrite)
            break;
        path = choice == ChangedFileChoice::SaveElsewhere ? askWhere() : QString();
    }
    if (path.isEmpty())
        return false;
    return write(path).map([] { return true; });
}

Result<void> PackEditor::write(const QString& path)
{
    const auto written = std::make_shared<const LevelPack>(pack());
    if (auto saved = writePack(path, *written); !saved)
        return saved;
    if (QFileInfo(path).canonicalFilePath() == m_path)
        keepLastPlayed();
    noteFile(path, written);
    m_history.setClean();
    if (!isReceived(m_path))
        m_preferences.addOwnFile(m_path);
    return {};
}

/// The level that Continue leads to is stored by its number, which may be another's by now.
void PackEditor::keepLastPlayed()
{
    const LevelSource last = LevelSource::fromText(m_preferences.lastPlayed());
    if (last.kind != LevelSource::Kind::PackEntry || last.path != m_path ||
        last.number > std::ssize(m_storedOrder))
        return;
    const auto entry = std::ranges::find(entries(), m_storedOrder[last.number - 1], &Entry::level);
    const int number = static_cast<int>(entry - entries().begin()) + 1;
    m_preferences.setLastPlayed(number > count() ? m_path : LevelSource::packEntry(m_path, number).toText());
}

} // namespace gridcade::app
