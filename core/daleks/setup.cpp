#include "core/daleks/setup.h"

#include "core/base/text.h"
#include "core/grid/letter_rows.h"

namespace gridcade::daleks {
namespace {

int readCharges(const JsonValue& value, int fallback)
{
    if (value.isText() && !parseInteger(value.utf8())) {
        if (!equalIgnoringCase(trimmed(value.utf8()), "unlimited"))
            value.refuse(Text::tr("a count is a number or \"unlimited\", not %1").arg(quoted(value.text())));
        return unlimited;
    }
    return value.smallInteger(0, mostCharges, fallback);
}

Json writeCharges(int charges)
{
    return charges == unlimited ? Json("unlimited") : Json(charges);
}

const RuleSet* readPreset(const JsonValue& value)
{
    if (!value.exists())
        return nullptr;
    std::vector<std::string_view> names;
    for (const RuleSet& set : ruleSets())
        names.push_back(set.name);
    return &ruleSets()[value.choice<std::size_t>(names)];
}

} // namespace

Setup readSetup(const JsonValue& level)
{
    Setup setup;
    const JsonValue rules = level["rules"];
    // The preset belongs in "rules", but people also put it beside them.
    setup.preset = readPreset(rules["preset"].exists() ? rules["preset"] : level["preset"]);
    if (setup.preset)
        setup.rules = setup.preset->rules;
    setup.rules.blasts = readCharges(rules["blasts"], setup.rules.blasts);
    setup.rules.teleports = readCharges(rules["teleports"], setup.rules.teleports);
    setup.rules.safeTeleports = readCharges(rules["safeTeleports"], setup.rules.safeTeleports);
    setup.rules.pushPiles = rules["pushPiles"].flag(setup.rules.pushPiles);
    setup.ruleExtras = rules.extras();
    setup.board = readLetterRows<Square>(level.required("board"), livingSquareLetters, largestBoardSide);
    return setup;
}

void writeSetup(const Setup& setup, JsonObject& level)
{
    JsonObject rules;
    if (setup.preset)
        rules.add("preset", setup.preset->name);
    rules.add("blasts", writeCharges(setup.rules.blasts))
        .add("teleports", writeCharges(setup.rules.teleports))
        .add("safeTeleports", writeCharges(setup.rules.safeTeleports))
        .add("pushPiles", setup.rules.pushPiles)
        .add(setup.ruleExtras);
    level.add("rules", rules.line()).add("board", Json::rows(writeLetterRows(setup.board, squareLetters)));
}

} // namespace gridcade::daleks
