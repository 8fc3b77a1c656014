#include "app/lemonade/panel_parts.h"

#include "app/lemonade/chart.h"
#include "app/lemonade/words.h"

#include <QCheckBox>
#include <QTabWidget>

namespace gridcade::app {

using namespace lemonade;

QWidget* PanelParts::makeBooks()
{
    const auto liked = [this] {
        return tr("%1 of %2")
            .arg(books().verdicts[static_cast<std::size_t>(Verdict::Liked)])
            .arg(books().sold);
    };
    return stack(
        {card({makeLine({}, tr("Cash this morning"), [this] { return money(books().openingCash); }),
               makeLine({}, tr("Stock bought"), [this] { return money(-books().costs); }),
               makeLine({}, tr("Sales"), [this] { return money(books().revenue); }),
               makeLine(
                   {}, tr("Cash tonight"), [this] { return money(m_screen.business().cash()); }, "heading"),
               makeLine(
                   {}, tr("Profit"), [this] { return money(books().profit()); }, "figure")}),
         makeTally(),
         card({makeLine("heart", tr("Liked the taste"), liked),
               makeLine("ice", tr("Ice cubes melted"), [this] { return QString::number(books().iceMelted); }),
               makeLine("lemon", tr("Lemons spoiled"),
                        [this] { return QString::number(books().lemonsSpoiled); })}),
         following(wrappedLabel(), [this] { return advice(books()); }), nullptr});
}

QWidget* PanelParts::makeTrends()
{
    auto* cash = new Chart(tr("Cash, day by day"));
    auto* reputation = new Chart(tr("Reputation raises what they pay"));
    connect(&m_screen, &Screen::changed, cash, [this, cash, reputation] {
        if (m_screen.phase() != LemonadeScreen::Phase::Evening)
            return;
        const auto& history = m_screen.business().history();
        Chart::Line balance{money(history.back().cash)};
        std::vector<Chart::Line> kinds(kindCount);
        for (const Standing& standing : history) {
            balance.values.push_back(static_cast<double>(standing.cash));
            for (std::size_t kind = 0; kind < kindCount; ++kind)
                kinds[kind].values.push_back(standing.reputations[kind]);
        }
        for (std::size_t kind = 0; kind < kindCount; ++kind)
            kinds[kind].label = tr("%1 %2%")
                                    .arg(pluralOf(static_cast<WalkerKind>(kind)))
                                    .arg(history.back().reputations[kind] / 10);
        cash->setLines({balance});
        reputation->setLines(std::move(kinds));
    });
    return stack({card({plainLabel(cash->accessibleName(), "heading"), cash}),
                  card({wrappedLabel(reputation->accessibleName(), "heading"), reputation}), nullptr});
}

QWidget* PanelParts::makeEvening()
{
    auto* pages = new QTabWidget;
    for (const auto& [page, name] : {std::pair{makeBooks(), tr("&Books")}, {makeTrends(), tr("&Trends")}}) {
        page->setContentsMargins(0, 6, 0, 0);
        pages->addTab(page, name);
    }
    pages->setFocusPolicy(Qt::NoFocus);
    auto* map = new QCheckBox(tr("Show where people walked (M)"));
    map->setFocusPolicy(Qt::TabFocus);
    connect(map, &QCheckBox::clicked, &m_screen, &LemonadeScreen::showFootfall);
    connect(&m_screen, &Screen::changed, map, [this, map] { map->setChecked(m_screen.showsFootfall()); });
    QPushButton* next = primaryButton("play", tr("Next day (Enter)"));
    connect(next, &QPushButton::clicked, &m_screen, &LemonadeScreen::moveOn);
    return stack({pages, map, next});
}

} // namespace gridcade::app
