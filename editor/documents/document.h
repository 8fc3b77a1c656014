#pragma once

#include "core/grid/frame.h"
#include "editor/documents/daub.h"
#include "editor/documents/history.h"
#include "editor/documents/patch.h"
#include "editor/documents/piece.h"
#include "editor/documents/setting.h"

namespace gridcade::editor {

/// The ways in which editing differs from one kind of level to another.
struct Traits {
    /// The lattice stands on its corner, and lines must hold together as streets do.
    bool isIsometric = false;
    /// The cells are hexagons, which have turns and mirrors of their own.
    bool isHexagonal = false;
    /// The user chooses how a paste meets what is under it. Otherwise it replaces that.
    bool hasPasteModes = false;
    /// A stroke of the smallest brush erases if it starts on what it would paint.
    bool brushToggles = false;
    /// With everything selected, a turn or a flip takes the level's edges along.
    bool turnsWithEdges = false;
    bool startsWithGrid = false;
    /// Such a level can be unfit to play, so the panel lists its problems.
    bool canHaveProblems = false;
    /// What a press would paint shows under the cursor.
    bool showsGhost = false;
    /// A piece carries all that it needs, so it can stay in hand when the palette changes.
    bool piecesOutlivePalette = false;
    /// The right button drags the view, as it does in play. Otherwise it picks, and drags out stamps.
    bool rightButtonPans = false;
    /// The description may be long, and has a page of its own.
    bool hasNotes = false;
};

/// Makes the text of a cutting. It owns all that it reads, so it can run on any thread.
struct CuttingWriter {
    std::function<QByteArray()> write;
    /// It would hold up the window for long enough to notice.
    bool isSlow = false;
};

/// Finds what the designer probably did not mean, though the level can be played with it.
using Adviser = std::vector<Problem> (*)(const Level& level);

/// Returns the line that a freehand trail stands for.
using Straightener = std::vector<Cell> (*)(std::span<const Cell> trail);

/// An open level with its history and selection. It shows the level as layers of cells, so that tools need
/// not know the game. Each subclass decides what it must keep to undo an edit.
class Document : public QObject {
    Q_OBJECT
public:
    /// It has either a piece or the daubs of a ghost.
    struct Floating {
        SharedPiece piece;
        Cell at;
        PasteMode mode{};
        std::vector<Daub> ghost;

        bool isEmpty() const { return !piece && ghost.empty(); }
        bool operator==(const Floating&) const = default;
    };

    const Level& level() const { return m_level; }
    /// Returns what the user made, which is what is saved, recovered and shared. It differs from level() only
    /// if the level has run since its last edit.
    virtual Level levelAsEdited() const { return m_level; }
    virtual bool hasRunSinceEdit() const { return false; }
    History& history() { return m_history; }
    QUndoStack& undoStack() { return m_history.stack(); }
    bool isModified() const { return !m_history.stack().isClean() || isInGesture(); }
    std::vector<Problem> problems() const;
    /// Returns null for a game that has no advice. It is a plain function because it runs in the background,
    /// and may outlive the document.
    virtual Adviser adviser() const { return nullptr; }

    virtual Traits traits() const = 0;
    virtual std::vector<PaletteEntry> palette() const = 0;
    /// Which settings there are may depend on the level.
    virtual std::vector<Setting> settings() const = 0;
    /// The names go from the bottom layer up.
    virtual QStringList layerNames() const { return {QString()}; }
    int layerCount() const { return static_cast<int>(layerNames().size()); }
    /// Returns nothing for a level without edges.
    virtual std::optional<Frame> frame() const = 0;
    /// Returns every cell that can be painted.
    virtual Region area() const = 0;
    virtual bool contains(Cell cell) const = 0;
    /// Returns a cell's coordinates in the words that suit the game.
    virtual QString describePlace(Cell cell) const = 0;
    /// The cell must be in the document.
    virtual int at(Cell cell, int layer) const = 0;
    /// Returns what at() does, but without details such as a name or a facing, as the palette offers it.
    virtual int kindAt(Cell cell, int layer) const { return at(cell, layer); }
    /// A level has only one of a unique thing, so painting it moves it.
    virtual bool isUnique(Paint /*paint*/) const { return false; }
    /// Returns the same thing, turned or flipped.
    virtual Paint mapped(Paint paint, Symmetry /*symmetry*/) const { return paint; }
    /// Returns the same thing with a facing of its own, if it is of a kind that shows one. That is the facing
    /// that it shows under the cursor, if there is one.
    virtual Paint faced(Paint paint, std::optional<Cell> /*cursor*/) const { return paint; }
    /// Returns the facing in words, or nothing if it has none.
    virtual QString facingOf(Paint /*paint*/) const { return {}; }
    /// Returns the entry that paints what is at a cell, with all its details, or nothing if none does.
    virtual std::optional<PaletteEntry> entryAt(Cell cell, int layer) const;
    /// Returns what the eraser paints with, in a stroke that starts at this cell.
    virtual Paint eraserAt(Cell /*cell*/, int layer) const { return {layer, 0}; }

    /// A large thing covers several cells, and is only ever placed, taken or erased whole.
    virtual bool isLarge(Paint /*paint*/) const { return false; }
    /// Returns null for a paint whose strokes stay just as they are drawn.
    virtual Straightener straightenerOf(Paint /*paint*/) const { return nullptr; }
    /// Finds room for a large thing along or in the daub's cells, beside any that the gesture has laid. It
    /// fails with words for the user if there is none.
    virtual Result<std::vector<Daub>> layOut(const Daub& daub, const Spread& /*spread*/) const
    {
        return std::vector{daub};
    }
    /// Adds to the region the rest of each large thing that it touches on an open layer.
    virtual Region withWholeThings(const Region& region) const { return region; }
    /// Returns what a click on the cell selects.
    virtual Region thingAt(Cell cell) const { return Region(rectBetween(cell, cell)); }

    const Region& selection() const { return m_selection; }
    void select(const Region& region);
    Layers hiddenLayers() const { return m_hidden; }
    Layers lockedLayers() const { return m_locked; }
    /// Returns the layers that tools may change.
    Layers openLayers() const { return ~(m_hidden | m_locked); }
    void setLayers(Layers hidden, Layers locked);

    /// Returns what Select All takes, which is also what pasting a whole level brings.
    virtual Region contentOf(const Level& level) const = 0;
    /// The cutting must be of this game.
    virtual SharedPiece pieceOf(const Cutting& cutting) const = 0;
    /// Returns null for an entry that is a plain brush.
    virtual SharedPiece stampOf(const PaletteEntry& /*entry*/) const { return nullptr; }
    /// Is called before a paste from the clipboard. A level that is still blank may take over the cutting's
    /// settings, as an undo step.
    virtual void prepareFor(const Cutting& /*cutting*/) {}
    /// Returns what the user should know before putting the cutting down, which is usually nothing.
    virtual QString remarkOn(const Cutting& /*cutting*/) const { return {}; }
    /// The text is a file of its own, which also opens as a level.
    virtual CuttingWriter writerOf(const Cutting& cutting) const = 0;
    QByteArray textOf(const Cutting& cutting) const { return writerOf(cutting).write(); }
    /// Keeps these columns and rows, which may reach past the edges. It returns what is lost, as Setting::set
    /// does.
    virtual Result<QString> resize(Level& level, const Rect& slots) const = 0;
    virtual Result<QString> crop(Level& level, const Region& region) const = 0;
    /// Returns this level with nothing but the piece in it, and with edges that just hold that. Only a
    /// document that turnsWithEdges is asked.
    virtual Result<Level> levelAround(const Piece& /*piece*/) const { return m_level; }

    /// Returns all that shows the same as this cell does on that layer, wherever it is.
    virtual Result<Region> allLike(Cell cell, int layer) const = 0;

    /// A gesture shows at once, piece by piece, and becomes one undo step when it is committed. These three
    /// extend it, and leave out whatever is past the edges or on a layer that is not open.
    virtual void paint(const Region& region, Paint paint) = 0;
    virtual Result<void> paste(const Piece& piece, Cell at, PasteMode mode) = 0;
    virtual void clear(const Region& region);
    /// Puts in words what the piece would lose over the edges if it were put there, or returns nothing.
    virtual QString lossAtEdges(const Piece& piece, Cell at) const = 0;
    /// Takes back all that the gesture has done, without ending it.
    void rewindGesture();
    void commitGesture(const QString& name);
    void cancelGesture();
    bool isInGesture() const { return m_isInGesture; }

    /// Returns the level with the floating piece or the ghost over it, if there is one. Those are never
    /// saved.
    const Level& shown() const { return m_floating.isEmpty() ? m_level : m_preview; }
    const Floating& floating() const { return m_floating; }
    /// A null piece takes the floating one away, or the ghost.
    void setFloating(SharedPiece piece, Cell at = {}, PasteMode mode = {});
    /// Shows what these daubs would do, in place of a floating piece. The document must have showsGhost.
    void setGhost(std::vector<Daub> daubs);

    /// Makes one undo step. With `merges`, it joins the step before if that has the same name.
    void replace(Level level, const QString& name, bool merges = false);
    /// Replaces a level that stands for a game in progress. It makes no undo step, so there must be none yet.
    virtual void adopt(Level level);

Q_SIGNALS:
    /// The level has changed by an edit, an undo or a piece of a gesture.
    void changed();
    /// The floating piece or the layers on show have changed, but not the level.
    void shownChanged();
    void selectionChanged();
    void paletteChanged();

protected:
    explicit Document(Level level) : m_level(std::move(level)) {}

    /// Whoever changes this calls announce() or updatePreview() afterwards, except in an Edit's functions.
    Level& editableLevel() { return m_level; }
    void announce();
    void updatePreview();
    /// Is called before each piece of a gesture changes the level.
    void enterGesture();

    /// Puts the level back as it was before the gesture.
    virtual void revertGesture() = 0;
    /// Returns how to undo the gesture that is ending, or nothing if it has changed nothing.
    virtual std::optional<Edit> takeGesture() = 0;
    /// Returns how to undo the change from `before` to level(), whose contents differ.
    virtual Edit editFrom(Level before) = 0;
    /// Makes `preview` the level as it would be with this put down. Nothing else changes `preview`.
    virtual void putOnPreview(Level& preview, const Floating& floating) = 0;

private:
    void letFloat(Floating floating);
    void takeGestureBack();
    Edit detailsEditFrom(const Level& before);
    void record(const QString& name, Edit edit, const Region& selectedBefore, bool merges);

    Level m_level;
    Region m_selection;
    Layers m_hidden = 0;
    Layers m_locked = 0;
    Floating m_floating;
    Level m_preview;

    bool m_isInGesture = false;
    Region m_selectionBeforeGesture;
    History m_history;
};

} // namespace gridcade::editor
