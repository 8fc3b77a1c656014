#include "app/lemonade/panel/morning_tabs.h"

#include "app/lemonade/morning_commands.h"
#include "app/lemonade/panel/pips.h"
#include "app/lemonade/words.h"
#include "app/ui/commands/command_controls.h"

#include <QGridLayout>

namespace gridcade::app {

using namespace lemonade;

namespace {

QString purseOf(WalkerKind kind)
{
    const QStringList purses{Page::tr("They have only pocket money."),
                             Page::tr("They have full wallets, and no time."),
                             Page::tr("They carry a fair bit, and spend it."),
                             Page::tr("They count their change, but will wait.")};
    return purses[static_cast<int>(kind)];
}

QString standingOf(const Reputation& reputation)
{
    constexpr int pointsAWord = 150;
    constexpr int lowest = 125;
    const QStringList words{Page::tr("think badly of you"), Page::tr("have their doubts"),
                            Page::tr("are undecided"), Page::tr("think well of you"), Page::tr("adore you")};
    return words[std::clamp<int>((reputation.value() - lowest) / pointsAWord, 0,
                                 static_cast<int>(words.size()) - 1)];
}

QWidget* makeSugarNote(WalkerKind kind, const Notebook::Page& notes)
{
    auto* cubes = new Pips(symbolIcon("sugar-cube"), 20);
    cubes->showNumbers();
    cubes->setRange(notes.sugarFrom, notes.sugarTo, mostSugar);
    cubes->setFixedWidth(cubes->sizeHint().width());
    QString words = Page::tr("Sugar: %1 to %2").arg(notes.sugarFrom).arg(notes.sugarTo);
    if (notes.knowsSugar())
        words = Page::tr("Sugar: exactly %1!").arg(notes.sugarFrom);
    else if (notes.sugarFrom == leastSugar && notes.sugarTo == mostSugar)
        words = Page::tr("Sugar: no idea yet");
    QLabel* label = plainLabel(words, "heading");
    label->setAccessibleName(Page::tr("Sugar for %1").arg(pluralOf(kind).toLower()));
    return strip({label, nullptr, cubes});
}

QWidget* makeTastedNote(WalkerKind kind, const Notebook::Page& notes)
{
    if (notes.tasted.empty())
        return plainLabel(Page::tr("They have tasted nothing yet."), "quiet");
    constexpr int drinksARow = 4;
    auto* drinks = new QWidget;
    auto* grid = new QGridLayout(drinks);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(2);
    grid->setColumnStretch(drinksARow, 1);
    for (int place = 0; const Product product : notes.tasted) {
        auto* hearts = new Pips(symbolIcon("heart"), 13);
        hearts->setRange(1, heartsFor(product, kind), mostHearts);
        QWidget* rating = strip({iconLabel(symbolIcon(symbolOf(product)), 24), hearts});
        rating->layout()->setSpacing(0);
        rating->setContentsMargins(0, 0, 8, 0);
        rating->setToolTip(Page::tr("%1: %2").arg(specOf(product).name, likingOf(product, kind)));
        rating->setAccessibleName(rating->toolTip());
        grid->addWidget(rating, place / drinksARow, place % drinksARow);
        ++place;
    }
    return drinks;
}

QWidget* makeKindNotes(WalkerKind kind, const Business& business)
{
    const Notebook::Page& notes = business.notebook().page(kind);
    const Reputation& reputation = business.reputation(kind);
    QLabel* standing =
        plainLabel(Page::tr("%1 (%2%)").arg(standingOf(reputation)).arg(reputation.value() / 10), "quiet");
    QWidget* entry =
        stack({strip({iconLabel(symbolIcon(symbolOf(kind)), 30), plainLabel(pluralOf(kind), "pen"), standing,
                      nullptr}),
               wrappedLabel(purseOf(kind), "quiet"), makeSugarNote(kind, notes), makeTastedNote(kind, notes)},
              2);
    if (business.day() > 1)
        entry->layout()->addWidget(wrappedLabel(Page::tr("Yesterday %1 bought, and %2 found it too dear.")
                                                    .arg(business.yesterday().soldTo[rowOf(kind)])
                                                    .arg(business.yesterday().tooDearFor[rowOf(kind)])));
    return stack({entry, nullptr}, 0);
}

} // namespace

QWidget* makeNotebook(Page& page)
{
    auto* pages = new QWidget;
    auto* grid = new QGridLayout(pages);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(52);
    grid->setVerticalSpacing(12);
    for (int place = 0; const WalkerKind kind : allKinds) {
        grid->addWidget(makeKindNotes(kind, page.business()), place % 2, place / 2);
        grid->setColumnStretch(place / 2, 1);
        ++place;
    }
    QPushButton* close = textButton({}, buttonTextWithKey(page.gameScreen().commands(), Page::tr("Close"),
                                                          commandFor(MorningTab::Notebook)));
    close->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    const QString ice =
        page.business().service().keepsCold
            ? Page::tr("The hotter the day, the more ice a cup wants. The cooler saves a cube.")
            : Page::tr("The hotter the day, the more ice a cup wants.");
    grid->addWidget(card({strip({iconLabel(symbolIcon("ice"), 24), wrappedLabel(ice)})}), 2, 0);
    grid->addWidget(
        strip({wrappedLabel(Page::tr("Every cup and sample that is tasted narrows these notes down."),
                            "caption"),
               page.bound(close, commandFor(MorningTab::Notebook))}),
        2, 1);
    return pages;
}

} // namespace gridcade::app
