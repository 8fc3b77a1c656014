#pragma once

#include "app/shell/manual_page.h"

#include <QTextBrowser>

namespace gridcade::app {

/// Shows one page of the manual at a time, follows its links and remembers the way back. It lays the page out
/// again when the keys, the colours or the room for pictures change.
class ManualBrowser : public QTextBrowser {
    Q_OBJECT
public:
    explicit ManualBrowser(const CommandRegistry& registry);

    /// Goes to the page, or to the heading that its fragment names. If the reader is there already, the
    /// page stays where they have scrolled it to.
    void open(const QUrl& page);
    void backward() override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Bookmark {
        QUrl page;
        /// The position in the text of what is at the top of the pane.
        int top = 0;
    };

    PageLook lookNow() const;
    Bookmark bookmark() const;
    void turnTo(const Bookmark& place);
    void followLook();

    const CommandRegistry& m_registry;
    QUrl m_page;
    PageLook m_look;
    QList<Bookmark> m_wayBack;
};

} // namespace gridcade::app
