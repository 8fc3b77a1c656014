#include "core/lemonade/business/taste.h"

namespace gridcade::lemonade {

int idealIce(int temperature, bool isKeptCold)
{
    return std::clamp(isKeptCold ? (temperature - 16) / 5 : (temperature - 12) / 5, 0, mostIce);
}

Opinion opinionOf(Product product, const Recipe& cup, const Palate& palate)
{
    const int tooSweet = 120 * (cup.sugar - palate.idealSugar);
    // Everyone wants one cube for every 5 degrees above 14.
    int tooIcy = specOf(product).isWarm ? 0 : 30 * (5 * cup.ice - std::max(0, palate.temperature - 14));
    if (palate.isKeptCold && tooIcy < 0)
        tooIcy = std::min(tooIcy + 30 * 5, 0);
    const int satisfaction =
        std::clamp(1000 + palate.quality - std::abs(tooSweet) - std::abs(tooIcy), 0, 1000);
    constexpr int goodEnough = 650;
    const Verdict ofSugar = tooSweet > 0 ? Verdict::TooSweet : Verdict::TooSour;
    const Verdict ofIce = tooIcy > 0 ? Verdict::TooIcy : Verdict::TooWarm;
    const Verdict fault = std::abs(tooSweet) >= std::abs(tooIcy) ? ofSugar : ofIce;
    return {satisfaction, satisfaction >= goodEnough ? Verdict::Liked : fault, fault};
}

void Reputation::hear(int satisfaction)
{
    ++m_heard;
    m_total += satisfaction;
}

void Reputation::settle()
{
    m_value = (m_value * memory + m_total) / (memory + m_heard);
    m_total = 0;
    m_heard = 0;
}

void Reputation::archive(JsonArchive& archive)
{
    constexpr int mostHeard = 1'000'000;
    archive.number("value", m_value, 0, 1000);
    archive.number("heard", m_heard, 0, mostHeard);
    archive.number("total", m_total, 0, std::int64_t{m_heard} * 1000);
}

} // namespace gridcade::lemonade
