#include "app/shell/home_page.h"

#include "app/shell/gallery.h"
#include "app/shell/game_card.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QLineEdit>

namespace gridcade::app {

HomePage::HomePage(Services& services) : m_continue(primaryButton("play", {}))
{
    QHBoxLayout* cards = rowOf({});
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

    QVBoxLayout* column = columnOf({}, this);
    column->setContentsMargins(20, 10, 20, 6);
    column->setSpacing(10);
    column->addLayout(makeHeader());
    column->addLayout(cards, 6);
    column->addLayout(rowOf({plainLabel(tr("Levels"), "title"), nullptr, search}));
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

void HomePage::setContinuation(const QString& name)
{
    m_continue->setText(
        tr("Continue: %1").arg(plainMenuText(fontMetrics().elidedText(name, Qt::ElideRight, 240))));
    m_continue->setVisible(!name.isEmpty());
}

} // namespace gridcade::app
