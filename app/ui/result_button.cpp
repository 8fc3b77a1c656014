#include "app/ui/result_button.h"

#include "app/ui/commands/command_controls.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

namespace gridcade::app {

QPushButton* makeSendResultButton(CommandRegistry& commands)
{
    QPushButton* button = textButton("send", BoardCard::tr("Send my result"));
    bindButton(*button, commands, "share.result");
    return button;
}

void offerToSendResult(Card& card, CommandRegistry& commands)
{
    card.makeDetails = [makeOthers = card.makeDetails, &commands] {
        QWidget* row = strip({nullptr, makeSendResultButton(commands), nullptr});
        return makeOthers ? stack({makeOthers(), row}, 9) : row;
    };
}

void announceVerdict(Card& card, const std::optional<ResultVerdict>& verdict)
{
    if (!verdict)
        return;
    card.makeDetails = [makeOthers = card.makeDetails, verdict = *verdict] {
        QLabel* words = wrappedLabel(verdict.text, "heading");
        words->setObjectName("verdict");
        words->setAlignment(Qt::AlignCenter);
        QWidget* row = words;
        if (verdict.outcome == ResultVerdict::Outcome::Ahead)
            row = strip({nullptr, iconLabel(artIcon("town/symbols/rosette"), 32), words, nullptr});
        return makeOthers ? stack({row, makeOthers()}, 9) : row;
    };
}

Card::Button buttonToBeatResult(CommandRegistry& commands)
{
    return {BoardCard::tr("Beat it"), [&commands] { commands.run("share.beat"); }};
}

} // namespace gridcade::app
