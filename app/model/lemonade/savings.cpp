#include "app/model/lemonade/savings.h"

#include "core/base/catalogue.h"

namespace gridcade::app {
namespace {

Prize readPrize(const JsonValue& row)
{
    constexpr int centsPerDollar = 100;
    return {.id = row.required("id").text().toStdString(),
            .price = row.required("dollars").integer(0, 1'000'000, 0) * centsPerDollar,
            .name = shownText(row.required("name")),
            .story = shownText(row.required("story"))};
}

} // namespace

std::span<const Prize> prizes()
{
    static const Catalogue<Prize> catalogue("savings", readPrize);
    return catalogue.rows();
}

std::size_t prizeFor(lemonade::Cents savings)
{
    std::size_t row = 0;
    while (row + 1 < prizes().size() && prizes()[row + 1].price <= savings)
        ++row;
    return row;
}

} // namespace gridcade::app
