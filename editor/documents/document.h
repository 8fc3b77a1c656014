#pragma once

#include "core/grid/frame.h"
#include "editor/documents/patch.h"
#include "editor/documents/piece.h"
#include "editor/documents/setting.h"

#include <QUndoStack>

namespace gridcade::editor {

/// An open level with its history and selection, seen as layers of cells so that tools need not know the
/// game. document_history.cpp has the undo steps.
class Document : public QObject {
    Q_OBJECT
public:
    const Level& level() const { return m_level; }
    /// What the user made, and so what is saved, recovered and shared. It differs from level() only for a
    /// pattern that has run since its last edit.
    Level levelAsEdited() const;
    bool hasRunSinceEdit() const;
    QUndoStack& undoStack() { return m_undoStack; }
    /// Past this, the oldest steps are forgotten. The newest always stays.
    void setMostHistoryBytes(std::size_t bytes) { m_mostHistoryBytes = bytes; }
    bool isModified() const { return !m_undoStack.isClean() || isInGesture(); }
    std::vector<Problem> problems() const { return gridcade::problems(m_level); }

    virtual std::vector<PaletteEntry> palette() const = 0;
    /// Which there are may depend on the level.
    virtual std::vector<Setting> settings() const = 0;
    /// From the bottom up.
    virtual QStringList layerNames() const { return {QString()}; }
    /// The lattice stands on its corner, and lines must hold together as streets do.
    virtual bool isIsometric() const { return false; }
    /// The level also changes between edits, so it has its own keys, and undoes by snapshot.
    virtual bool runs() const { return false; }
    /// Nothing for a level without edges.
    virtual std::optional<Frame> frame() const = 0;
    /// Every cell that can be painted.
    virtual Region area() const = 0;
    virtual bool contains(Cell cell) const = 0;
    /// The cell must be in the document.
    virtual int at(Cell cell, int layer) const = 0;
    /// The same without details such as a name or a facing, which is what the palette offers.
    virtual int kindAt(Cell cell, int layer) const { return at(cell, layer); }
    /// A level has one of these, so painting it moves it.
    virtual bool isUnique(Paint /*paint*/) const { return false; }
    /// The same thing, turned or flipped.
    virtual Paint mapped(Paint paint, Symmetry /*symmetry*/) const { return paint; }
    /// The same thing with a facing of its own, if it is of a kind that shows one.
    virtual Paint faced(Paint paint) const { return paint; }
    /// In words; empty if it has none.
    virtual QString facingOf(Paint /*paint*/) const { return {}; }

    const Region& selection() const { return m_selection; }
    void select(const Region& region);
    Layers hiddenLayers() const { return m_hidden; }
    Layers lockedLayers() const { return m_locked; }
    /// Those that tools may change.
    Layers openLayers() const { return ~(m_hidden | m_locked); }
    void setLayers(Layers hidden, Layers locked);

    /// What Select All takes, and what pasting a whole level brings.
    virtual Region contentOf(const Level& level) const = 0;
    /// The cutting must be of this game.
    virtual SharedPiece pieceOf(const Cutting& cutting) const = 0;
    /// Null for an entry that is a plain brush.
    virtual SharedPiece stampOf(const PaletteEntry& /*entry*/) const { return nullptr; }
    /// What the user should know before putting it down; usually nothing.
    virtual QString remarkOn(const Cutting& /*cutting*/) const { return {}; }
    /// Its cells as a palette entry has them, if that makes a better small picture than its level does.
    virtual std::optional<PaletteEntry> sketchOf(const Cutting& /*cutting*/) const { return std::nullopt; }
    /// A file of its own, which opens as a level too.
    virtual QByteArray textOf(const Cutting& cutting) const = 0;
    /// Keeps these columns and rows, which may reach past the edges, and returns what is lost as Setting::set
    /// does.
    virtual Result<QString> resize(Level& level, const Rect& slots) const = 0;
    virtual Result<QString> crop(Level& level, const Region& region) const = 0;
    /// This level with nothing but the piece in it, and edges that just hold that. Not for one that `runs`.
    virtual Result<Level> levelAround(const Piece& /*piece*/) const { return m_level; }

    /// All that shows the same as this cell does on that layer, wherever it is.
    virtual Result<Region> allLike(Cell cell, int layer) const = 0;

    /// A gesture shows at once, piece by piece, and becomes one undo step when it is committed. These two
    /// extend it, and leave out whatever is past the edges or on a layer that is not open.
    virtual void paint(const Region& region, Paint paint) = 0;
    virtual Result<void> paste(const Piece& piece, Cell at, PasteMode mode) = 0;
    /// Tells the user what the piece would lose over the edges if it were put there; empty if nothing.
    virtual QString lossAtEdges(const Piece& piece, Cell at) const = 0;
    /// Takes back all that the gesture has done, without ending it.
    void rewindGesture();
    void commitGesture(const QString& name);
    void cancelGesture();
    bool isInGesture() const { return m_isInGesture; }

    /// The level with a piece floating over it, if there is one. That is only to look at: it is never saved.
    const Level& shown() const { return m_floating.piece ? m_preview : m_level; }
    /// A null piece takes it away.
    void setFloating(SharedPiece piece, Cell at = {}, PasteMode mode = {});

    /// One undo step. With `merges`, it joins the step before if that has the same name.
    void replace(Level level, const QString& name, bool merges = false);
    /// With no undo step, and so only while there are none: for a level that stands for a game in progress.
    void adopt(Level level);

Q_SIGNALS:
    /// By an edit, an undo or a piece of a gesture.
    void changed();
    /// The floating piece or the layers on show, but not the level.
    void shownChanged();
    void selectionChanged();
    void paletteChanged();
    void historyShortened();

protected:
    explicit Document(Level level);

    /// Only for a document that `runs`.
    const life::Snapshot& lastEdit() const { return m_lastEdit; }

    /// A document uses the first if it has a `write`, and the second if it `runs`.
    void extendGesture(Patch patch);
    void extendGesture(const life::Snapshot& snapshot);
    /// No edit, and no signal.
    void showContent(const life::Snapshot& snapshot);

    /// Gives each cell its `after`.
    virtual void write(Level& /*level*/, const Patch& /*patch*/) const {}
    virtual Level pasted(const Piece& piece, Cell at, PasteMode mode) const = 0;
    /// For a document that `runs`: what the last edit becomes, now that `before` has been changed into
    /// level().
    virtual life::Snapshot lastEditAfter(const Level& /*before*/) const { return {}; }
    /// Roughly the memory that it takes to keep `before` and the level as it now is.
    virtual std::size_t bytesOfStepFrom(const Level& before) const = 0;

private:
    struct Record;
    class Step;
    struct Floating {
        SharedPiece piece;
        Cell at;
        PasteMode mode{};

        bool operator==(const Floating&) const = default;
    };

    void beginGesture();
    void takeGestureBack();
    void updatePreview();
    void announce();
    void markAsLastEdit();
    /// Null unless the level is a pattern whose latest edits were made on the generation on show.
    const Record* firstEditOfThisGeneration() const;
    void recordPatch(const QString& name, const Region& selectedBefore, Patch patch);
    void recordLevel(const QString& name, const Region& selectedBefore, Level before, bool merges);
    void push(Record record);
    void makeRoomFor(std::size_t bytes);

    Level m_level;
    life::Snapshot m_lastEdit;
    Region m_selection;
    Layers m_hidden = 0;
    Layers m_locked = 0;
    Floating m_floating;
    Level m_preview;

    bool m_isInGesture = false;
    Patch m_gesture;
    Level m_beforeGesture;
    Region m_selectionBeforeGesture;
    std::size_t m_mostHistoryBytes = std::size_t{256} << 20;
    QUndoStack m_undoStack;
};

} // namespace gridcade::editor
