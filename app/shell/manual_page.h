#pragma once

#include "app/ui/commands/command_registry.h"

#include <QPalette>
#include <QTextDocument>
#include <QUrl>

namespace gridcade::app {

/// What a page of the manual needs to know about the pane that shows it.
struct PageLook {
    QFont font;
    QPalette palette;
    /// No picture is shown wider than this.
    int pictureWidth = 0;
    qreal pixelRatio = 1;

    bool operator==(const PageLook&) const = default;
};

/// Returns the address of a page or a picture, such as "guides/life.md#keys", from its path in docs/.
QUrl manualUrl(const QString& path);

/// Lays out a page of Markdown for a player, without its section "For developers". Each heading becomes an
/// anchor, and a link that leaves the manual becomes plain text. A key that is written as
/// <kbd title="life.run">Enter</kbd> is shown as the key that this command has now.
std::unique_ptr<QTextDocument> typesetPage(const QUrl& page, const PageLook& look,
                                           const CommandRegistry& registry);

} // namespace gridcade::app
