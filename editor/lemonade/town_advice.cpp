#include "editor/lemonade/town_advice.h"

#include "core/lemonade/town/advice.h"

namespace gridcade::editor {

std::vector<Problem> townAdvice(const Level& level)
{
    return lemonade::adviceOn(std::get<lemonade::Town>(level.content));
}

} // namespace gridcade::editor
