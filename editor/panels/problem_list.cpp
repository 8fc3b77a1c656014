#include "editor/panels/problem_list.h"

#include "editor/panels/controls.h"

#include <QBoxLayout>
#include <QPromise>
#include <QThreadPool>

namespace gridcade::editor {
namespace {

int heightOfRows(const QListWidget& list, int rows)
{
    return list.visualItemRect(list.item(rows - 1)).bottom() - list.visualItemRect(list.item(0)).top() + 1;
}

/// Returns how many of the first rows fit whole in this height.
int rowsWithin(const QListWidget& list, int height)
{
    int rows = 0;
    while (rows < list.count() && heightOfRows(list, rows + 1) <= height)
        ++rows;
    return rows;
}

} // namespace

ProblemList::ProblemList(Controller& controller)
    : m_controller(controller), m_verdict(makeNote(tr("Checking…"), "heading")), m_list(new QListWidget),
      m_readyText(tr("Ready to play"))
{
    m_verdict->setObjectName("readiness");
    m_list->setObjectName("problems");
    m_list->setAccessibleName(tr("Problems"));
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QListView::ScrollPerItem);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 4);
    column->addWidget(m_verdict);
    column->addWidget(m_list);
    m_list->hide();

    connect(m_list, &QListWidget::currentRowChanged, this, &ProblemList::goTo);
    connect(m_list, &QListWidget::itemClicked, this, [this] {
        goTo(m_list->currentRow());
        Q_EMIT picked();
    });
    connect(m_list, &QListWidget::itemActivated, this, &ProblemList::picked);
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &ProblemList::checkInBackground);
    connect(&m_job, &QFutureWatcherBase::finished, this, [this] { list(m_job.result()); });
    connect(&controller.document(), &Document::changed, this, &ProblemList::check);
    check();
}

ProblemList::Findings ProblemList::examine(const Level& level, Adviser adviser)
{
    Findings findings{problems(level)};
    findings.blocking = findings.all.size();
    if (adviser)
        std::ranges::copy(adviser(level), std::back_inserter(findings.all));
    return findings;
}

void ProblemList::check()
{
    // A large town takes long enough to hold up the brush.
    constexpr std::uint64_t mostCheckedAtOnce = 10'000;
    const Document& document = m_controller.document();
    const Rect slots = document.frame().value_or(Frame{}).slots;
    if (document.isInGesture())
        return;
    // A challenge is checked by running it.
    const bool isSlow = slots.width() * slots.height() > mostCheckedAtOnce || document.level().challenge;
    if (isSlow || m_job.isRunning())
        m_pause.start();
    else
        list(examine(document.level(), document.adviser()));
}

void ProblemList::checkInBackground()
{
    if (m_job.isRunning() || m_controller.document().isInGesture()) {
        m_pause.start();
        return;
    }
    const auto promise = std::make_shared<QPromise<Findings>>();
    promise->start();
    m_job.setFuture(promise->future());
    const Document& document = m_controller.document();
    QThreadPool::globalInstance()->start(
        [promise, level = document.levelAsEdited(), adviser = document.adviser()] {
            promise->addResult(examine(level, adviser));
            promise->finish();
        });
}

void ProblemList::list(Findings findings)
{
    m_list->clear();
    constexpr std::size_t mostListed = 100;
    for (std::size_t row = 0; row < std::min(findings.all.size(), mostListed); ++row) {
        const QIcon icon = m_controller.surface().icon(row < findings.blocking ? "warning" : "hint");
        new QListWidgetItem(icon, findings.all[row].text, m_list);
    }
    m_list->setVisible(!findings.all.empty());
    m_findings = std::move(findings);
    fitList();
    showVerdict();
}

void ProblemList::setReadyText(const QString& text)
{
    m_readyText = text;
    showVerdict();
}

void ProblemList::setCaveat(const QString& text)
{
    m_caveat = text;
    showVerdict();
}

void ProblemList::showVerdict()
{
    if (!m_findings)
        return;
    if (m_findings->blocking > 0)
        m_verdict->setText(tr("Before it can be played"));
    else if (!m_caveat.isEmpty())
        m_verdict->setText(m_caveat);
    else if (m_findings->all.empty())
        m_verdict->setText(m_readyText);
    else
        m_verdict->setText(tr("%1, but have a look").arg(m_readyText));
}

/// Makes the list as tall as a few whole entries, since the pages above need the room.
void ProblemList::fitList()
{
    if (m_list->count() == 0)
        return;
    const int most = fontMetrics().lineSpacing() * 8;
    m_list->resize(width(), m_list->height());
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->doItemsLayout();
    int rows = rowsWithin(*m_list, most);
    if (rows < m_list->count()) {
        // The scroll bar narrows the entries, so they may take more lines.
        m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        m_list->doItemsLayout();
        rows = rowsWithin(*m_list, most);
    }
    // One long entry may have more room, but must not push the pages out of the window.
    const int height = std::min(heightOfRows(*m_list, std::max(rows, 1)), 2 * most);
    m_list->setFixedHeight(height + 2 * m_list->frameWidth());
}

void ProblemList::goTo(int row)
{
    if (const auto cell = row >= 0 ? m_findings->all[row].at : std::nullopt) {
        m_controller.surface().reveal(*cell);
        m_controller.document().select(Region(rectBetween(*cell, *cell)));
        m_controller.moveTo({*cell});
    }
}

} // namespace gridcade::editor
