#pragma once

#include "core/lemonade/business/taste.h"

namespace gridcade::lemonade {

/// What the seller has found out about people's tastes. Everything in it is true.
class Notebook {
public:
    struct Page {
        /// The sugar that this kind likes best is somewhere in this range.
        int sugarFrom = leastSugar;
        int sugarTo = mostSugar;
        /// The appeal of these drinks is known.
        std::vector<Product> tasted;

        bool knowsSugar() const { return sugarFrom == sugarTo; }
        bool operator==(const Page&) const = default;
    };

    const Page& page(WalkerKind kind) const { return m_pages[rowOf(kind)]; }
    /// Returns the likeliest sugar, given what people like elsewhere.
    int guessSugar(WalkerKind kind) const;

    /// A customer remarks only on a cup that is two sugars or more from their liking.
    void noteRemark(WalkerKind kind, Product product, int sugar, int idealSugar);
    /// Someone who is given a sample says exactly which way it should go.
    void noteSample(WalkerKind kind, Product product, int sugar, int idealSugar);
    void noteIdeal(WalkerKind kind, int idealSugar) { narrow(kind, idealSugar, idealSugar); }
    void learnFrom(const Notebook& other);
    /// Returns what still holds in another town: who likes which drink.
    Notebook forNextTown() const;

    void archive(JsonArchive& archive);
    bool operator==(const Notebook&) const = default;

private:
    void note(WalkerKind kind, Product product, int sugar, int idealSugar, int tolerance);
    void narrow(WalkerKind kind, int from, int to);

    ByKind<Page> m_pages;
};

} // namespace gridcade::lemonade
