#include "editor/panels/problem_list.h"

#include "editor/panels/controls.h"

#include <QBoxLayout>
#include <QPromise>
#include <QThreadPool>

namespace gridcade::editor {

ProblemList::ProblemList(Controller& controller)
    : m_controller(controller), m_verdict(makeNote(tr("Checking…"), "heading")), m_list(new QListWidget),
      m_readyText(tr("Ready to play"))
{
    m_verdict->setObjectName("readiness");
    m_list->setObjectName("problems");
    m_list->setAccessibleName(tr("Problems"));
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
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
    if (slots.width() * slots.height() > mostCheckedAtOnce || m_job.isRunning())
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
    QThreadPool::globalInstance()->start([promise, level = document.level(), adviser = document.adviser()] {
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

void ProblemList::showVerdict()
{
    if (!m_findings)
        return;
    if (m_findings->blocking > 0)
        m_verdict->setText(tr("Before it can be played"));
    else if (m_findings->all.empty())
        m_verdict->setText(m_readyText);
    else
        m_verdict->setText(tr("%1, but have a look").arg(m_readyText));
}

/// Makes the list no taller than its rows, since the pages above need the room.
void ProblemList::fitList()
{
    const int most = fontMetrics().lineSpacing() * 5;
    m_list->resize(width(), most);
    m_list->doItemsLayout();
    const int rows = m_list->count() == 0
                         ? 0
                         : m_list->visualItemRect(m_list->item(m_list->count() - 1)).bottom() -
                               m_list->visualItemRect(m_list->item(0)).top() + 1;
    m_list->setFixedHeight(std::min(rows + 2 * m_list->frameWidth() + 2, most));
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
