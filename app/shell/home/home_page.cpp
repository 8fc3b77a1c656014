#include "app/shell/home/home_page.h"

#include "app/model/continuation.h"
#include "app/model/packs.h"
#include "app/model/workspace.h"
#include "app/shell/home/gallery.h"
#include "app/shell/home/game_card.h"
#include "app/shell/home/results_page.h"
#include "app/shell/level_tab.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "core/level/sharing/share_line.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTabBar>

namespace gridcade::app {
namespace {

/// The filter has a tab for all levels, each game, the user's own, the received ones, and a pack once one has
/// been opened.
constexpr int ownTab = 1 + gameNames.size();
constexpr int receivedTab = ownTab + 1;
constexpr int packTab = receivedTab + 1;

Shelf shelfOfTab(int tab, const QString& pack)
{
    switch (tab) {
    case 0: return {};
    case ownTab: return {Shelf::Kind::Own};
    case receivedTab: return {Shelf::Kind::Received};
    case packTab: return {.kind = Shelf::Kind::Pack, .pack = pack};
    default: return {Shelf::Kind::Game, static_cast<GameId>(tab - 1)};
    }
}

/// Names a continuation that leads to no tab. The name is empty if it leads nowhere.
QString nameOfStoredGame(const Continuation& next, const Services& services)
{
    if (next.game)
        return services.infoOf(*next.game).name;
    if (!next.source || !next.title.isEmpty())
        return next.title;
    if (const auto daily = next.source->gameAndDay())
        return HomePage::tr("the %1 of the day").arg(services.infoOf(daily->first).levelWord);
    const LevelSource::Kind kind = next.source->kind;
    const bool hasName = kind != LevelSource::Kind::KeptGame && kind != LevelSource::Kind::Received;
    return hasName ? QFileInfo(next.source->path).baseName() : HomePage::tr("your game");
}

QString describePackProgress(const PackProgress& progress)
{
    if (progress.won == 0)
        return {};
    if (progress.won < progress.levels)
        return HomePage::tr("%1 of %2 won").arg(progress.won).arg(progress.levels);
    return HomePage::tr("Finished, with %1 of %2 stars").arg(progress.stars).arg(3 * progress.levels);
}

} // namespace

HomePage::HomePage(Services& services)
    : m_services(services), m_pages(new QStackedWidget), m_continue(primaryButton("play", {})),
      m_cards(new QWidget), m_filter(new QTabBar), m_gallery(new Gallery(services)),
      m_aboutPack(shrinkableLabel({}, "quiet")),
      m_packRosette(iconLabel(artIcon("town/symbols/rosette"), 28)),
      m_packProgress(plainLabel({}, "heading")), m_playPack(primaryButton("play", {})),
      m_makePack(textButton("edit", {}))
{
    QHBoxLayout* cards = rowOf({}, m_cards);
    cards->setSpacing(14);
    for (const GameInfo& game : services.games) {
        auto* card = new GameCard(game, services);
        connect(card, &GameCard::playWanted, this, [this, id = game.id] { Q_EMIT playWanted(id); });
        connect(card, &GameCard::newLevelWanted, this, [this, id = game.id] { Q_EMIT newLevelWanted(id); });
        connect(card, &GameCard::todayWanted, this,
                [this, id = game.id] { Q_EMIT levelChosen(LevelSource::daily(id, QDate::currentDate())); });
        cards->addWidget(card, 1);
    }

    connect(m_gallery, &Gallery::levelChosen, this, &HomePage::levelChosen);
    m_filter->setAccessibleName(tr("Whose levels"));
    m_filter->setDrawBase(false);
    m_filter->setUsesScrollButtons(false);
    m_filter->setElideMode(Qt::ElideNone);
    m_filter->addTab(tr("All"));
    for (const GameInfo& game : services.games)
        m_filter->addTab(game.name);
    m_filter->addTab(tr("Yours"));
    m_filter->addTab(tr("Received"));
    connect(m_filter, &QTabBar::currentChanged, this, &HomePage::showShelf);
    connect(m_filter, &QTabBar::currentChanged, this, &HomePage::shelfChanged);

    auto* front = new QWidget;
    m_pages->addWidget(front);
    columnOf({m_pages}, this);
    QVBoxLayout* column = columnOf({}, front);
    column->setContentsMargins(20, 10, 20, 6);
    column->setSpacing(10);
    column->addLayout(makeHeader());
    column->addWidget(m_cards, 7);
    column->addLayout(rowOf({plainLabel(tr("Levels"), "title"), m_filter, nullptr, makeSearch()}));
    column->addWidget(makePackBar());
    column->addWidget(m_gallery, 4);
    m_gallery->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Home"));
}

QLineEdit* HomePage::makeSearch()
{
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(tr("Search levels"));
    search->setAccessibleName(search->placeholderText());
    search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    search->setClearButtonEnabled(true);
    search->setFixedWidth(scaledToText(240));
    search->setAcceptDrops(false);
    search->setMaxLength(INT32_MAX);
    connect(search, &QLineEdit::textChanged, this, [this, search](const QString& text) {
        if (holdsShareLine(text.toStdString())) {
            Q_EMIT linePasted(text);
            search->clear();
        } else {
            m_isSearching = !text.trimmed().isEmpty();
            showCardsIfWanted();
            m_gallery->search(text);
        }
    });
    connect(search, &QLineEdit::returnPressed, m_gallery, &Gallery::chooseFirst);
    return search;
}

QWidget* HomePage::makePackBar()
{
    m_packBar = new QWidget;
    m_packProgress->setObjectName("packProgress");
    rowOf({m_aboutPack, m_packRosette, m_packProgress, m_makePack, m_playPack}, m_packBar)
        ->setStretchFactor(m_aboutPack, 1);
    m_packBar->hide();
    m_aboutPack->setWordWrap(true);
    connect(m_playPack, &QPushButton::clicked, this, [this] {
        // Opening a pack that can no longer be read tells the user why.
        const LevelSource pack{LevelSource::Kind::File, m_pack};
        Q_EMIT levelChosen(packLevelToPlay(m_pack, m_services.records).value_or(pack));
    });
    connect(m_makePack, &QPushButton::clicked, this,
            [this] { Q_EMIT packWanted(m_filter->currentIndex() == packTab ? m_pack : QString()); });
    return m_packBar;
}

void HomePage::showCardsIfWanted()
{
    m_cards->setVisible(m_filter->currentIndex() == 0 && !m_isSearching);
}

void HomePage::showShelf()
{
    const int index = m_filter->currentIndex();
    closeResults();
    showCardsIfWanted();
    m_packBar->setVisible(index == ownTab || index == packTab);
    m_playPack->setVisible(index == packTab);
    m_makePack->setText(index == ownTab ? tr("Make a pack…") : tr("Change the pack…"));
    QStringList about;
    if (index == ownTab) {
        about << tr("A pack is one file of your levels, which friends play in order.");
    } else if (const auto pack = index == packTab ? packAt(m_pack) : fail(QString())) {
        const Credits& credits = (*pack)->credits;
        about << (credits.author.isEmpty() ? QString() : tr("By %1").arg(credits.author.left(60)))
              << credits.description.left(400);
        about.removeAll({});
    }
    m_aboutPack->setText(about.join(" · ").simplified());
    m_aboutPack->setToolTip(plainToolTip(m_aboutPack->text()));
    showPackProgress();
    m_gallery->showOnly(shelfOfTab(index, m_pack));
}

void HomePage::showPackProgress()
{
    const auto pack = m_filter->currentIndex() == packTab ? packAt(m_pack) : fail(QString());
    const PackProgress progress = pack ? progressIn(**pack, m_services.records) : PackProgress();
    const bool isWon = progress.levels > 0 && progress.won == progress.levels;
    m_packRosette->setVisible(isWon);
    m_packProgress->setText(describePackProgress(progress));
    m_playPack->setText(isWon ? tr("Play it again") : tr("Play the pack"));
}

void HomePage::showResults(const Level& level, const SharedResult* chosen)
{
    if (!m_results) {
        m_results = new ResultsPage(m_services);
        m_pages->addWidget(m_results);
        connect(m_results, &ResultsPage::watchWanted, this, &HomePage::watchWanted);
        connect(m_results, &ResultsPage::beatWanted, this, &HomePage::beatWanted);
        connect(m_results, &ResultsPage::backWanted, this, &HomePage::closeResults);
    }
    m_results->showLevel(level, chosen);
    m_pages->setCurrentWidget(m_results);
    setFocusProxy(m_results);
    setFocus();
}

void HomePage::closeResults()
{
    if (m_pages->currentIndex() == 0)
        return;
    m_pages->setCurrentIndex(0);
    setFocusProxy(nullptr);
    setFocus();
}

void HomePage::showPack(const QString& path)
{
    m_pack = path;
    if (m_filter->count() == packTab)
        m_filter->addTab({});
    m_filter->setTabText(packTab, plainMenuText(fontMetrics().elidedText(nameOfPack(path), Qt::ElideRight,
                                                                         scaledToText(130))));
    // A tab bar that is hidden does not tell its layout that it has grown.
    m_filter->updateGeometry();
    const QSignalBlocker notByThePlayer(m_filter);
    m_filter->setCurrentIndex(packTab);
    showShelf();
}

QLayout* HomePage::makeHeader()
{
    QPushButton* open = textButton("open", tr("Open a file"));
    QPushButton* paste = textButton("plus", tr("Paste a level"));
    bindButton(*paste, m_services.commands, "home.paste",
               tr("Open the line, picture or file that you have copied"));
    QPushButton* settings = textButton("settings", tr("Settings"));
    connect(m_continue, &QPushButton::clicked, this, &HomePage::continueWanted);
    // Deleting a kept game takes it off the user's files, and it may be the one that is offered.
    connect(&m_services.preferences, &Preferences::changed, this, [this] {
        if (m_continue->isVisible() && !m_lastInFront)
            showContinueButton();
    });
    bindButton(*open, m_services.commands, "file.open");
    bindButton(*settings, m_services.commands, "app.settings");
    QHBoxLayout* row = rowOf({iconLabel(artIcon("logo"), 40), plainLabel("Gridcade", "logo"), nullptr,
                              m_continue, open, paste, settings});
    row->setSpacing(10);
    return row;
}

void HomePage::showLevelsOf(std::optional<GameId> game)
{
    closeResults();
    m_filter->setCurrentIndex(game ? static_cast<int>(*game) + 1 : 0);
    m_gallery->setFocus(Qt::TabFocusReason);
}

void HomePage::showContinuation(const LevelTab* tab)
{
    for (GameCard* card : m_cards->findChildren<GameCard*>())
        card->refresh();
    showPackProgress();
    m_lastInFront = tab;
    showContinueButton();
}

void HomePage::showContinueButton()
{
    const Continuation next = continuationOf(m_lastInFront ? &m_lastInFront->level() : nullptr,
                                             m_services.preferences, modelsOf(m_services.games));
    const QString name = next.level ? m_lastInFront->name() : nameOfStoredGame(next, m_services);
    m_continue->setText(
        tr("Continue: %1").arg(plainMenuText(fontMetrics().elidedText(name, Qt::ElideRight, 240))));
    m_continue->setVisible(next.leadsAnywhere());
}

} // namespace gridcade::app
