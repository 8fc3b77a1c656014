#include "core/lemonade/day/stand_work.h"

#include "core/lemonade/day/clock.h"

namespace gridcade::lemonade {

Result<void> StandWork::checkFree() const
{
    switch (errand()) {
    case Errand::Calling: return fail(Text::tr("You are still calling."));
    case Errand::Sampling: return fail(Text::tr("You are still handing out samples."));
    case Errand::Away: return fail(Text::tr("You are away from the counter."));
    case Errand::SettingUp: return fail(Text::tr("You are still setting up."));
    case Errand::None: break;
    }
    return {};
}

void StandWork::beginErrand(Errand errand, int ticks)
{
    if (this->errand() != Errand::SettingUp)
        m_errand = errand;
    m_errandTicksLeft = std::min(m_errandTicksLeft + ticks, duskTick);
}

void StandWork::stopMixing()
{
    m_mixing.reset();
    m_ticksSpentMixing = 0;
}

bool StandWork::mix(int ticks)
{
    ++m_ticksSpentMixing;
    if (m_ticksSpentMixing < ticks)
        return false;
    stopMixing();
    return true;
}

bool StandWork::serve(int ticks)
{
    ++m_ticksSpentServing;
    if (m_ticksSpentServing < ticks)
        return false;
    stopServing();
    return true;
}

void StandWork::passTick(const Service& service)
{
    m_errandTicksLeft = std::max(m_errandTicksLeft - 1, 0);
    changeVoice(voicePerTick * service.voicePercent / 100);
}

void StandWork::archive(JsonArchive& archive)
{
    constexpr std::array<std::string_view, 5> errandNames{"none", "calling", "sampling", "away", "settingUp"};
    archive.number("mixingFor", m_ticksSpentMixing, 0, duskTick);
    archive.number("servingFor", m_ticksSpentServing, 0, duskTick);
    archive.optionalChoice("mixing", m_mixing, idsOf<Product>());
    archive.choice("errand", m_errand, errandNames);
    archive.number("errandFor", m_errandTicksLeft, 0, duskTick);
    archive.number("voice", m_voice, 0, fullVoice);
}

void StandWork::archiveVersion1(JsonArchive& archive, StandWork* rival)
{
    int nobodyServing = 0;
    int calling = errand() == Errand::Calling ? m_errandTicksLeft : 0;
    int settingUp = errand() == Errand::SettingUp ? m_errandTicksLeft : 0;
    archive.number("mixingFor", m_ticksSpentMixing, 0, duskTick);
    archive.number("servingFor", m_ticksSpentServing, 0, duskTick);
    archive.number("rivalServingFor", rival ? rival->m_ticksSpentServing : nobodyServing, 0, duskTick);
    archive.number("callingFor", calling, 0, duskTick);
    archive.number("settingUpFor", settingUp, 0, duskTick);
    m_errand = settingUp > 0 ? Errand::SettingUp : Errand::Calling;
    m_errandTicksLeft = std::max(calling, settingUp);
    if (m_ticksSpentMixing > 0)
        m_mixing = Product::Lemonade;
}

} // namespace gridcade::lemonade
