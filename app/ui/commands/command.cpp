#include "app/ui/commands/command.h"

namespace gridcade::app {

QString Command::name() const
{
    return QString(text).remove('&').remove(u'…');
}

} // namespace gridcade::app
