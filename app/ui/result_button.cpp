#include "app/ui/result_button.h"

#include "app/ui/commands/command_controls.h"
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

Card::Button buttonToBeatResult(CommandRegistry& commands)
{
    return {BoardCard::tr("Beat it"), [&commands] { commands.run("share.beat"); }};
}

} // namespace gridcade::app
