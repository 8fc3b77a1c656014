#pragma once

#include "app/lemonade/panel/page.h"

class QScrollArea;

namespace gridcade::app {

/// A piece of paper that lies over the board while its page of the panel is in front. It has the same ink in
/// either theme, and scrolls if the board is too small for it.
class Sheet final : public QWidget {
public:
    /// A note lies in the corner, and the other two in the middle.
    enum class Look : std::uint8_t { Note, Notebook, Newspaper };

    /// The content is made anew each time that the sheet appears. The sheet is deleted with the page.
    Sheet(Page& page, Look look, std::function<bool()> isWanted, std::function<QWidget*()> makeContent);

    /// Makes the content anew, if the sheet is showing.
    void rewrite();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void followPage();
    void write();
    void place();

    Page& m_page;
    Look m_look;
    std::function<bool()> m_isWanted;
    std::function<QWidget*()> m_makeContent;
    QScrollArea* m_area = nullptr;
};

/// Makes a thin line across a sheet.
QWidget* makeRule(int thickness = 1);

} // namespace gridcade::app
