#pragma once

#include "editor/lemonade/town_document.h"

namespace gridcade::editor {

/// What the inspector is on, and the changes to that. Each change is one undo step, and typing is one in all.
/// An error is a whole sentence for the user.
class Inspection : public QObject {
    Q_OBJECT
public:
    /// A thing is known by a cell that it stands on, so the inspector follows it through undo and redo.
    struct Subject {
        Cell cell;
        /// It is the ground there and its label, even if an object stands on it.
        bool isGround = false;

        bool operator==(const Subject&) const = default;
    };

    explicit Inspection(TownDocument& document);

    const lemonade::Town& town() const { return m_document.town(); }
    const std::optional<Subject>& subject() const { return m_subject; }
    void inspect(std::optional<Subject> subject);
    /// Is called when the user has chosen the subject in order to change it, and not to move it.
    void open() { Q_EMIT opened(); }
    /// Returns the cells that the subject covers.
    Region cellsOf(const Subject& subject) const;

    /// These two return null if the subject is something else.
    const lemonade::TownObject* object() const;
    const lemonade::TownLabel* label() const;
    /// There must be an object.
    Cell anchor() const;
    QString name() const;

    /// Names the object, or else labels the ground. A label with nothing in it is taken away.
    Result<void> setName(const QString& name);
    Result<void> setLook(int look);
    /// Without a facing, the object turns to the pavement by itself.
    Result<void> setFacing(std::optional<lemonade::Facing> facing);
    Result<void> setSize(lemonade::Footprint size);
    Result<void> setRent(int cents);
    /// These two work on the object or the label.
    Result<void> moveBy(Cell step);
    Result<void> remove();

Q_SIGNALS:
    /// The subject is another, or the town has changed.
    void changed();
    void opened();

private:
    using TownChange = std::function<Result<void>(lemonade::Town&)>;

    Result<void> change(const QString& step, const TownChange& apply, bool merges = false);
    Result<void> changeObject(const QString& step, const std::function<void(lemonade::TownObject&)>& apply);
    /// The calendar's events at a site follow it to its new name.
    Result<void> nameObject(const QString& name);
    /// Puts the object's type in place of %1, and its column and row in place of %2.
    QString stepName(const QString& pattern) const;
    QString placeOf(Cell cell) const;

    TownDocument& m_document;
    std::optional<Subject> m_subject;
    /// These are the days with an event at the site that is being named. They are kept from letter to letter,
    /// because half a name may be that of another site.
    std::optional<std::vector<int>> m_eventDays;
};

} // namespace gridcade::editor
