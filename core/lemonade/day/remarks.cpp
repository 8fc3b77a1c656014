#include "core/lemonade/day/remarks.h"

namespace gridcade::lemonade {

void keepRemark(std::vector<Remark>& remarks, const Event& event, const Walker* walker)
{
    using enum Event::Kind;
    if (event.vendor != Vendor::Player || remarks.size() == mostRemarks)
        return;
    if (event.kind == Met || event.kind == Granted) {
        remarks.push_back({.cast = static_cast<CastMember>(event.other), .event = event});
        return;
    }
    constexpr std::array quotable{Sold, TooDear, TiredOfWaiting, SoldOut, ChoseRival, PutOff, Chilly, Judged};
    if (!walker || !isAmong(event.kind, quotable))
        return;
    const bool isKnown = std::ranges::any_of(remarks, [&](const Remark& remark) {
        return remark.kind == walker->kind && remark.event.kind == event.kind &&
               remark.event.verdict == event.verdict && remark.event.isLoved == event.isLoved;
    });
    if (!isKnown || walker->hasRequest)
        remarks.push_back({walker->kind, walker->looks, walker->cast, walker->lure, event});
}

} // namespace gridcade::lemonade
