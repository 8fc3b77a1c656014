#include "app/daleks/panel/analysis_footer.h"

#include "app/daleks/drawing/markings.h"
#include "app/daleks/moves.h"
#include "app/daleks/words.h"
#include "app/model/daleks/board_analyst.h"
#include "app/ui/canvas/canvas.h"
#include "app/ui/editing/editor_view.h"
#include "app/ui/widgets.h"
#include "editor/panels/editor_panel.h"

#include <QMenu>
#include <QPointer>

namespace gridcade::app {
namespace {

using daleks::Analysis;
using daleks::Suggestion;

QString listOfNeeds(const std::vector<daleks::Need>& needs)
{
    // These are in Need's order.
    const QStringList names{
        Scrapyard::tr("walls"),   Scrapyard::tr("scrap"),       Scrapyard::tr("pits"),
        Scrapyard::tr("gates"),   Scrapyard::tr("belts"),       Scrapyard::tr("the exit"),
        Scrapyard::tr("Darters"), Scrapyard::tr("Railers"),     Scrapyard::tr("Bombers"),
        Scrapyard::tr("Dozers"),  Scrapyard::tr("the Foreman"), Scrapyard::tr("the blast"),
        Scrapyard::tr("pushing")};
    QStringList listed;
    for (const daleks::Need need : needs)
        listed << names[static_cast<int>(need)];
    return QLocale(QLocale::English, QLocale::UnitedKingdom).createSeparatedList(listed);
}

QString describeAnalysis(const Analysis& analysis, std::size_t idleSquares)
{
    QStringList sentences{Scrapyard::tr("Of %1 safe first moves, %2 can win (framed).")
                              .arg(analysis.survivingMoves.size())
                              .arg(analysis.firstMoves.size()),
                          analysis.greedyWins ? Scrapyard::tr("The obvious way wins.")
                                              : Scrapyard::tr("The obvious way loses.")};
    if (!analysis.needs.empty())
        sentences << Scrapyard::tr("The solver's win uses %1.").arg(listOfNeeds(analysis.needs));
    if (!analysis.needless.empty())
        sentences << Scrapyard::tr("It does not need %1.").arg(listOfNeeds(analysis.needless));
    if (idleSquares > 0)
        sentences << Scrapyard::tr("Pieces with a minus do nothing for it.");
    if (!analysis.isComplete)
        sentences << Scrapyard::tr("The board is too large to be sure of all this.");
    return sentences.join(' ');
}

QString describeSuggestion(const Suggestion& change)
{
    QString piece = change.piece == daleks::Square::Wall ? Scrapyard::tr("wall") : Scrapyard::tr("scrap");
    if (daleks::isDalek(change.piece))
        piece = specOf(change.piece).name;
    else if (change.piece == daleks::Square::Floor)
        piece = Scrapyard::tr("floor piece");
    // These are in Suggestion::Kind's order.
    const QStringList forms{Scrapyard::tr("Take away the %1 at %2"), Scrapyard::tr("Move the %1 at %2"),
                            Scrapyard::tr("Add a %1 at %2")};
    QString what = forms[static_cast<int>(change.kind)].arg(
        piece, Scrapyard::tr("%1, %2").arg(change.from.x).arg(change.from.y));
    if (change.piece == daleks::Square::Doctor)
        what = Scrapyard::tr("Move Pip");
    if (change.kind == Suggestion::Kind::Move)
        what += ' ' + infoOf(daleks::stepToward(change.to - change.from)).name.toLower();
    return (change.greedyWins
                ? Scrapyard::tr("%1: par %2, and %3 of %4 first moves win")
                : Scrapyard::tr("%1: par %2, %3 of %4 first moves win, and the obvious way loses"))
        .arg(what)
        .arg(change.par)
        .arg(change.firstMoves)
        .arg(change.survivingMoves);
}

class AnalysisFooter final : public QWidget {
public:
    AnalysisFooter(EditorView& view, editor::EditorPanel& panel);

protected:
    void showEvent(QShowEvent* /*event*/) override { m_analyst.setActive(true); }
    void hideEvent(QHideEvent* /*event*/) override { m_analyst.setActive(false); }

private:
    void refresh();
    void mark(MarkedSquareItem::Kind kind, Cell cell);
    void offer(const std::vector<Suggestion>& suggestions);

    Canvas& m_canvas;
    editor::BoardDocument& m_document;
    editor::EditorPanel& m_panel;
    BoardAnalyst m_analyst{m_document};
    QLabel* m_words = wrappedLabel({}, "caption");
    QPushButton* m_suggest = textButton("sparkle", {});
    /// The canvas owns these, and may go first.
    std::vector<QPointer<CanvasItem>> m_marks;
};

AnalysisFooter::AnalysisFooter(EditorView& view, editor::EditorPanel& panel)
    : m_canvas(view.canvas()), m_document(static_cast<editor::BoardDocument&>(view.controller().document())),
      m_panel(panel)
{
    m_words->setObjectName("analysis");
    m_words->setToolTip(
        Scrapyard::tr("A first move can win if it leads to a win within two moves of "
                      "par.\nThe obvious way is to wreck all that can be wrecked, and otherwise to run."));
    m_words->setAlignment(Qt::AlignTop);
    // The palette above must not jump as the words come and go.
    m_words->setFixedHeight(4 * fontMetrics().lineSpacing());
    m_suggest->setObjectName("suggest");
    m_suggest->setToolTip(Scrapyard::tr("Looks for small changes that make the board a tighter puzzle"));
    columnOf({m_words, m_suggest}, this)->setSpacing(2);
    connect(m_suggest, &QPushButton::clicked, &m_analyst, &BoardAnalyst::findSuggestions);
    connect(&m_analyst, &BoardAnalyst::changed, this, &AnalysisFooter::refresh);
    connect(&m_analyst, &BoardAnalyst::suggested, this, &AnalysisFooter::offer);
    refresh();
}

void AnalysisFooter::mark(MarkedSquareItem::Kind kind, Cell cell)
{
    m_marks.emplace_back(m_canvas.addItem<MarkedSquareItem>(kind, cell));
}

void AnalysisFooter::refresh()
{
    for (const QPointer<CanvasItem>& old : std::exchange(m_marks, {}))
        delete old;
    const std::optional<Analysis>& analysis = m_analyst.analysis();
    const bool isLost = analysis && analysis->solution.verdict == daleks::Solution::Verdict::Unwinnable;
    QString caveat = m_analyst.isAnalysing() ? Scrapyard::tr("Checking…") : QString();
    if (isLost)
        caveat = describe(analysis->solution, m_document.setup().rules);
    m_panel.setCaveat(caveat);
    m_suggest->setEnabled(analysis && !m_analyst.isSuggesting());
    m_suggest->setText(m_analyst.isSuggesting() ? Scrapyard::tr("Trying changes…")
                                                : Scrapyard::tr("Suggest a change"));
    if (!analysis || analysis->solution.moves.empty()) {
        m_words->setText(
            isLost ? Scrapyard::tr("Every way to play it on foot has been tried. A suggestion may open one.")
                   : QString());
        return;
    }
    m_words->setText(describeAnalysis(*analysis, m_analyst.idleSquares().size()));
    const Cell pip = daleks::findDoctor(m_document.setup().board).value_or(Cell{});
    for (const daleks::Move move : analysis->firstMoves)
        mark(MarkedSquareItem::Kind::Hint, pip + wayOf(move));
    for (const Cell cell : m_analyst.idleSquares())
        mark(MarkedSquareItem::Kind::Idle, cell);
}

void AnalysisFooter::offer(const std::vector<Suggestion>& suggestions)
{
    if (suggestions.empty()) {
        m_canvas.say(Scrapyard::tr("No single change that was tried makes this board better."));
        return;
    }
    auto* menu = new QMenu(this);
    menu->setObjectName("suggestions");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Suggestion& change : suggestions) {
        QAction* action =
            menu->addAction(describeSuggestion(change), this, [this, change] { m_analyst.apply(change); });
        connect(action, &QAction::hovered, this, [this, change] {
            refresh();
            mark(MarkedSquareItem::Kind::KeySquare, change.from);
        });
    }
    connect(menu, &QMenu::aboutToHide, this, &AnalysisFooter::refresh);
    menu->popup(m_suggest->mapToGlobal(m_suggest->rect().topRight()) -
                QPoint(menu->sizeHint().width(), menu->sizeHint().height()));
}

} // namespace

editor::PanelAdditions boardPanelAdditions(EditorView& view)
{
    return {.makeFooter = [&view](editor::EditorPanel& panel) { return new AnalysisFooter(view, panel); }};
}

} // namespace gridcade::app
