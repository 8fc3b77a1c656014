#include "app/shell/home/results_page.h"

#include "app/model/result_words.h"
#include "app/model/storage/daily_log.h"
#include "app/shell/home/game_card.h"
#include "app/ui/stars.h"
#include "app/ui/widgets.h"

#include <QFile>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QTreeWidget>

namespace gridcade::app {
namespace {

/// Returns the seed of a game in a town, which decides its weather.
std::optional<std::uint64_t> weatherSeedOf(const SharedResult& result)
{
    if (result.level.game() != GameId::Lemonade)
        return std::nullopt;
    const Result<Play> play = readPlay(result.level, result.performance);
    return play ? std::optional(seedOf(*play)) : std::nullopt;
}

/// Returns a line to put under each entry's score. It names the seed, unless all had the same weather.
QStringList seedsInWords(const std::vector<TableEntry>& entries)
{
    QStringList words;
    for (const TableEntry& entry : entries) {
        const std::optional<std::uint64_t> seed = weatherSeedOf(entry.result);
        words << (seed ? '\n' + ResultsPage::tr("Seed %1").arg(*seed) : QString());
    }
    const bool areAlike = words.isEmpty() || words.count(words.front()) == words.size();
    return areAlike ? QStringList(words.size(), QString()) : words;
}

QString dateOfResult(const SharedResult& result)
{
    const QDate date = QDate::fromString(result.date, Qt::ISODate);
    return date.isValid() ? QLocale().toString(date, ResultsPage::tr("d MMM yyyy")) : result.date.left(20);
}

QString detailsOfResult(const SharedResult& result, const DailyLog& log)
{
    QStringList sentences{
        ResultsPage::tr("Gridcade has played these moves again, and they give this result.")};
    if (result.performance.hadHelp)
        sentences << ResultsPage::tr("It took retries or hints.");
    if (const std::optional<lemonade::Recording> recording = businessOf(result)) {
        sentences
            << ResultsPage::tr("You get the same weather and people, from seed %1.").arg(recording->seed);
        if (recording->company)
            sentences << ResultsPage::tr("This was part of a summer, so you start with the same stand and "
                                         "%1, and earn no stars of your own.")
                             .arg(money(recording->company->cash));
    } else if (result.score().kind == Score::Kind::Run) {
        sentences << ResultsPage::tr("You get the same boards.");
    } else if (result.score().kind == Score::Kind::Retro) {
        sentences << ResultsPage::tr(
            "It was played by the 1979 rules. You get the same weather, and as many days.");
    }
    const QDate day = log.dayOf(Records::keyOf(result.level));
    if (day.isValid() && result.score().kind == Score::Kind::Board && !log.attemptOn(day))
        sentences << ResultsPage::tr(
            "Beat it is your one attempt for this day, and watching first gives that up.");
    else if (day.isValid() && result.score().kind == Score::Kind::Business && log.triesInTown(day) == 0)
        sentences << ResultsPage::tr("Watching first shows you the weather, and counts as your first try.");
    return sentences.join(' ');
}

QString nameOfDivision(const Division& division)
{
    switch (division.kind) {
    case Score::Kind::Run: return ResultsPage::tr("As a run");
    case Score::Kind::Retro: break;
    default: return ResultsPage::tr("By the usual rules");
    }
    if (division.days == 0)
        return ResultsPage::tr("By the 1979 rules, out of business");
    return division.days == 1
               ? ResultsPage::tr("By the 1979 rules, over 1 day")
               : ResultsPage::tr("By the 1979 rules, over %1 days").arg(grouped(division.days));
}

void addDivisionHeading(QTreeWidget& table, const Division& division)
{
    auto* heading = new QTreeWidgetItem(&table, {nameOfDivision(division)});
    // The arrow keys pass over a row that is not enabled.
    heading->setFlags(Qt::NoItemFlags);
    heading->setFirstColumnSpanned(true);
    QFont font = table.font();
    font.setBold(true);
    heading->setFont(0, font);
    heading->setTextAlignment(0, Qt::AlignLeft | Qt::AlignBottom);
    heading->setSizeHint(0, {0, 2 * QFontMetrics(font).height()});
}

} // namespace

ResultsPage::ResultsPage(Services& services)
    : m_services(services), m_title(shrinkableLabel({}, "logo")), m_about(wrappedLabel({}, "quiet")),
      m_picture(new QWidget), m_headline(wrappedLabel({}, "title")), m_stars(stack({})),
      m_details(wrappedLabel({}, "quiet")), m_beat(primaryButton("flag", tr("Beat it"))),
      m_table(new QTreeWidget)
{
    m_picture->installEventFilter(this);
    m_picture->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    m_table->setObjectName("results");
    m_table->setAccessibleName(tr("Results on this level"));
    m_table->setHeaderLabels({tr("Place"), tr("Player"), tr("Result"), tr("Stars"), tr("Date")});
    m_table->setRootIsDecorated(false);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_table->header()->setStretchLastSection(false);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_table, &QTreeWidget::customContextMenuRequested, this, &ResultsPage::offerToRemove);
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item)
            showChosen();
    });

    QPushButton* back = textButton("previous", tr("Back"));
    connect(back, &QPushButton::clicked, this, &ResultsPage::backWanted);
    QHBoxLayout* header = rowOf({back, m_title});
    header->setStretchFactor(m_title, 1);
    header->setSpacing(14);

    QHBoxLayout* body =
        rowOf({stack({m_picture, m_about}, 8), stack({makeChosenCard(), card({m_table})}, 12)});
    body->setSpacing(16);
    body->setStretch(0, 1);
    body->setStretch(1, 1);
    QVBoxLayout* column = columnOf({}, this);
    column->setContentsMargins(20, 10, 20, 16);
    column->setSpacing(12);
    column->addLayout(header);
    column->addLayout(body, 1);
    setFocusProxy(m_beat);
}

QWidget* ResultsPage::makeChosenCard()
{
    m_headline->setObjectName("headline");
    m_headline->setAlignment(Qt::AlignCenter);
    m_details->setAlignment(Qt::AlignCenter);
    QPushButton* watch = textButton("play", tr("Watch"));
    // The result is copied, since opening it can change the table.
    connect(watch, &QPushButton::clicked, this,
            [this] { Q_EMIT watchWanted(SharedResult(chosen().result)); });
    connect(m_beat, &QPushButton::clicked, this,
            [this] { Q_EMIT beatWanted(SharedResult(chosen().result)); });
    for (QPushButton* button : {m_beat, watch})
        button->setAutoDefault(true);
    QWidget* box = card({m_headline, m_stars, m_details, strip({m_beat, watch})});
    box->layout()->setContentsMargins(18, 16, 18, 16);
    box->layout()->setSpacing(10);
    box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return box;
}

void ResultsPage::showLevel(const Level& level, const SharedResult* chosen)
{
    const GameInfo& game = m_services.infoOf(level.game());
    m_level = level;
    m_wanted = {chosen ? *chosen : SharedResult()};
    m_preview = game.makePreview(level);
    const QString title = level.credits.title.left(200).simplified();
    const QString author = level.credits.author.left(100).simplified();
    m_title->setText(title.isEmpty() ? game.name : title);
    const QString credit = author.isEmpty() ? game.name : tr("%1, by %2").arg(game.name, author);
    m_about->setText((credit + '\n' + descriptionOf(level).left(300).simplified()).trimmed());
    m_picture->update();
    fillTable();
}

void ResultsPage::fillTable()
{
    m_table->clear();
    m_entries = resultsFor(m_level);
    const auto isWanted = [this](const TableEntry& entry) {
        return entry.result.performance == m_wanted.result.performance &&
               entry.result.player == m_wanted.result.player;
    };
    // A result that could not be stored is shown all the same. One's own is gone only if a better has come.
    if (!m_wanted.result.performance.play.empty() && !m_wanted.isOwn &&
        std::ranges::none_of(m_entries, isWanted))
        m_entries.push_back(m_wanted);

    const std::vector<Placing> placings = placingsIn(m_entries);
    const bool isDivided = !placings.empty() && placings.front().division != placings.back().division;
    const QStringList seeds = seedsInWords(m_entries);
    std::optional<Division> division;
    QTreeWidgetItem* first = nullptr;
    QTreeWidgetItem* wanted = nullptr;
    for (const Placing& placing : placings) {
        if (isDivided && division != placing.division)
            addDivisionHeading(*m_table, placing.division);
        division = placing.division;
        const TableEntry& entry = m_entries[placing.index];
        const SharedResult& result = entry.result;
        auto* row = new QTreeWidgetItem(
            m_table, {QString::number(placing.place), entry.isOwn ? tr("You") : playerOf(result),
                      describeScore(result.score()) + helpInWords(result.performance) +
                          seeds[static_cast<qsizetype>(placing.index)],
                      starsAsText(result.score()), dateOfResult(result)});
        row->setData(0, Qt::UserRole, static_cast<int>(placing.index));
        if (!first)
            first = row;
        if (!wanted && isWanted(entry))
            wanted = row;
    }
    m_table->setColumnHidden(3, std::ranges::none_of(m_entries, [](const TableEntry& entry) {
                                 return entry.result.score().canHaveStars();
                             }));
    m_table->setCurrentItem(wanted ? wanted : first);
    if (m_entries.empty())
        Q_EMIT backWanted();
}

const TableEntry& ResultsPage::chosen() const
{
    return m_entries[m_table->currentItem()->data(0, Qt::UserRole).toInt()];
}

void ResultsPage::showChosen()
{
    const TableEntry& entry = chosen();
    m_wanted = entry;
    m_headline->setText(headlineOfResult(entry.result, entry.isOwn));
    m_details->setText(detailsOfResult(entry.result, DailyLog(m_services.records)));
    qDeleteAll(m_stars->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    if (entry.result.score().canHaveStars())
        m_stars->layout()->addWidget(makeStarRow(entry.result.score().stars, 52));
}

void ResultsPage::offerToRemove(QPoint place)
{
    // The user's own best is also the clear that proves their level, and could not be opened again.
    const QTreeWidgetItem* row = m_table->itemAt(place);
    if (chosen().isOwn || (row && row->isDisabled()))
        return;
    const QString path = chosen().path;
    QMenu menu(this);
    menu.addAction(tr("Take this result off the table"));
    if (!menu.exec(m_table->viewport()->mapToGlobal(place)) || !QFile::remove(path))
        return;
    m_wanted = {};
    fillTable();
}

void ResultsPage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    // The user's own result may have joined the table meanwhile.
    if (m_preview)
        fillTable();
}

void ResultsPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        Q_EMIT backWanted();
    QWidget::keyPressEvent(event);
}

bool ResultsPage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Paint && m_preview)
        QPainter(m_picture).drawPixmap(0, 0, pictureOf(*m_preview, m_picture->size(), devicePixelRatioF()));
    return QWidget::eventFilter(watched, event);
}

} // namespace gridcade::app
