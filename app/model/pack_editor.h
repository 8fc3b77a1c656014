#pragma once

#include "app/model/storage/preferences.h"
#include "app/model/workspace_ui.h"

#include <QUndoStack>

namespace gridcade::app {

/// A pack that is being edited, with its history and its file. It has no widgets. Rows count from 0, and a
/// place is the row before which something goes.
class PackEditor : public QObject {
    Q_OBJECT
public:
    struct Entry {
        /// The level is shared by all steps of the history, and stays the same object when it is renamed.
        std::shared_ptr<const Level> level;
        /// This takes the place of the level's own title.
        QString title;
    };

    /// Starts a pack without levels or a file, and signs it with the player's name.
    explicit PackEditor(Preferences& preferences);
    ~PackEditor() override;

    /// Reads a pack in any of its forms, and forgets the history.
    Result<void> load(const QString& path);
    /// Returns the file that was last read or written, or nothing.
    const QString& path() const { return m_path; }

    const Credits& credits() const { return m_state.credits; }
    const std::vector<Entry>& entries() const { return m_state.entries; }
    int count() const { return static_cast<int>(m_state.entries.size()); }
    /// Returns the title as it is shown, which is never empty.
    QString titleAt(int row) const;
    bool holds(const Level& level) const;
    LevelPack pack() const;

    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }

    /// Typing on in one field makes one undo step.
    void setCredit(QString Credits::*field, const QString& text);
    /// Leaves out levels that cannot be played, that the pack already holds or that pass its limit, and
    /// returns a sentence for each such case.
    QStringList add(std::vector<Level> levels, int place);
    /// Puts the rows side by side at the place, and returns the row of the first of them.
    int move(QList<int> rows, int place);
    void rename(int row, const QString& title);
    void remove(const QList<int>& rows);

    enum class Name : std::uint8_t { KeepIfFit, Ask };
    /// Returns whether path() now holds the pack, which it does not if the user cancels. It asks where to
    /// save a pack that cannot be written in place, and asks before it writes over another program's changes.
    Result<bool> save(Name name, WorkspaceUi& ui, const std::function<QString()>& askWhere);

Q_SIGNALS:
    void changed();

private:
    struct State {
        Credits credits;
        std::vector<Entry> entries;
    };
    class Step;

    void record(State after, QString Credits::*typedField = nullptr);
    void noteFile(const QString& path, std::shared_ptr<const LevelPack> pack);
    bool hasChangedOnDisk() const;
    Result<void> write(const QString& path);
    void keepLastPlayed();

    Preferences& m_preferences;
    State m_state;
    QString m_path;
    /// This is what the file held when it was last read or written.
    std::shared_ptr<const LevelPack> m_stored = std::make_shared<LevelPack>();
    /// These are the levels of the entries at that time, in their order.
    std::vector<std::shared_ptr<const Level>> m_storedOrder;
    QUndoStack m_history;
};

} // namespace gridcade::app
