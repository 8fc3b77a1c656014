#include "app/shell/home_page.h"

#include "app/shell/gallery.h"
#include "app/shell/game_card.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QLineEdit>
#include <QTabBar>

namespace gridcade::app {

HomePage::HomePage(Services& services) : m_continue(primaryButton("play", {})), m_filter(new QTabBar)
{
    auto* cardRow = new QWidget;
    QHBoxLayout* cards = rowOf({}, cardRow);
    cards->setSpacing(14);
    for (const GameInfo& game : allGames()) {
        auto* card = new GameCard(game, services);
        connect(card, &GameCard::playWanted, this, [this, id = game.id] { Q_EMIT playWanted(id); });
        connect(card, &GameCard::newLevelWanted, this, [this, id = game.id] { Q_EMIT newLevelWanted(id); });
        cards->addWidget(card, 1);
    }

    auto* gallery = new Gallery(services);
    connect(gallery, &Gallery::levelChosen, this, &HomePage::levelChosen);
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(tr("Search levels"));
    search->setAccessibleName(search->placeholderText());
    search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    search->setClearButtonEnabled(true);
    search->setFixedWidth(240);
    search->setAcceptDrops(false);
    connect(search, &QLineEdit::textChanged, gallery, &Gallery::search);

    connect(search, &QLineEdit::returnPressed, gallery, &Gallery::chooseFirst);

    m_filter->setAccessibleName(tr("Whose levels"));
    m_filter->setDrawBase(false);
    m_filter->addTab(tr("All"));
    for (const GameInfo& game : allGames())
        m_filter->addTab(game.name);
    connect(m_filter, &QTabBar::currentChanged, gallery, [gallery, cardRow](int index) {
        cardRow->setVisible(index == 0);
        gallery->showOnly(index == 0 ? std::nullopt : std::optional(static_cast<GameId>(index - 1)));
    });

    QVBoxLayout* column = columnOf({}, this);
    column->setContentsMargins(20, 10, 20, 6);
    column->setSpacing(10);
    column->addLayout(makeHeader());
    column->addWidget(cardRow, 6);
    column->addLayout(rowOf({plainLabel(tr("Levels"), "title"), m_filter, nullptr, search}));
    column->addWidget(gallery, 5);
    gallery->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setFocusPolicy(Qt::ClickFocus);
}

QLayout* HomePage::makeHeader()
{
    QPushButton* open = textButton("open", tr("Open a file"));
    QPushButton* settings = textButton("settings", tr("Settings"));
    connect(m_continue, &QPushButton::clicked, this, &HomePage::continueWanted);
    connect(open, &QPushButton::clicked, this, &HomePage::openWanted);
    connect(settings, &QPushButton::clicked, this, &HomePage::settingsWanted);
    QHBoxLayout* row = rowOf({iconLabel(artIcon("logo"), 40), plainLabel("Gridcade", "logo"), nullptr,
                              m_continue, open, settings});
    row->setSpacing(10);
    return row;
}

void HomePage::showLevelsOf(std::optional<GameId> game)
{
    m_filter->setCurrentIndex(game ? static_cast<int>(*game) + 1 : 0);
}

void HomePage::setContinuation(const QString& name)
{
    m_continue->setText(
        tr("Continue: %1").arg(plainMenuText(fontMetrics().elidedText(name, Qt::ElideRight, 240))));
    m_continue->setVisible(!name.isEmpty());
}

} // namespace gridcade::app
