#include "core/lemonade/business/notebook.h"

namespace gridcade::lemonade {

int Notebook::guessSugar(WalkerKind kind) const
{
    return std::clamp(usualSugar[rowOf(kind)], page(kind).sugarFrom, page(kind).sugarTo);
}

void Notebook::noteRemark(WalkerKind kind, Product product, int sugar, int idealSugar)
{
    note(kind, product, sugar, idealSugar, 1);
}

void Notebook::noteSample(WalkerKind kind, Product product, int sugar, int idealSugar)
{
    note(kind, product, sugar, idealSugar, 0);
}

void Notebook::note(WalkerKind kind, Product product, int sugar, int idealSugar, int tolerance)
{
    if (std::vector<Product>& tasted = m_pages[rowOf(kind)].tasted; !isAmong(product, tasted))
        tasted.push_back(product);
    if (sugar > idealSugar + tolerance)
        narrow(kind, leastSugar, sugar - tolerance - 1);
    else if (sugar < idealSugar - tolerance)
        narrow(kind, sugar + tolerance + 1, mostSugar);
    else
        narrow(kind, sugar - tolerance, sugar + tolerance);
}

void Notebook::narrow(WalkerKind kind, int from, int to)
{
    // Clamping keeps the range in order even if a saved game's notes are wrong.
    Page& page = m_pages[rowOf(kind)];
    page.sugarFrom = std::clamp(from, page.sugarFrom, page.sugarTo);
    page.sugarTo = std::clamp(to, page.sugarFrom, page.sugarTo);
}

void Notebook::learnFrom(const Notebook& other)
{
    for (const WalkerKind kind : allKinds)
        narrow(kind, other.page(kind).sugarFrom, other.page(kind).sugarTo);
}

Notebook Notebook::forNextTown() const
{
    Notebook next;
    for (std::size_t kind = 0; kind < kindCount; ++kind)
        next.m_pages[kind].tasted = m_pages[kind].tasted;
    return next;
}

void Notebook::archive(JsonArchive& archive)
{
    for (std::size_t kind = 0; kind < kindCount; ++kind) {
        archive.object(kindNames[kind], [&page = m_pages[kind]](JsonArchive& item) {
            item.number("sugarFrom", page.sugarFrom, leastSugar, mostSugar);
            item.number("sugarTo", page.sugarTo, page.sugarFrom, mostSugar);
            item.choices("tasted", page.tasted, idsOf<Product>());
        });
    }
}

} // namespace gridcade::lemonade
