#include "app/ui/pack_ending.h"

#include "app/model/game_session.h"
#include "app/ui/icons.h"

namespace gridcade::app {

void announceEndOfPack(Card& card, const GameSession& session)
{
    card.prizePicture = artIcon("town/symbols/rosette");
    card.prize =
        BoardCard::tr("That is the end of the pack “%1”.").arg(session.placeInPack()->packName.left(60));
}

} // namespace gridcade::app
