#pragma once

#include "tests/support/app.h"

namespace gridcade::test {

/// The real window, worked from outside by xdotool: every click and key comes through the X server.
class Driver : private std::tuple<FreshHome>, public Parts {
public:
    Driver();

    void keys(const QString& keys);
    void click(const QString& widgetName);
    void pick(const QString& paletteName);
    void drag(Cell from, Cell to);
    void click(Cell cell) { drag(cell, cell); }
    /// Sends the keys that open a dialog, and then the xdotool command that `answer` gives for it.
    void throughDialog(const QString& opening, const std::function<QStringList(QWidget& dialog)>& answer);
    void throughFileDialog(const QString& opening, const QString& path);
    void activate(const QWidget& other);

    app::LevelTab& tab() const;
    QString text(const QString& name) const { return textOf(window, name); }

    static void xdotool(const QStringList& arguments);
    static QStringList clickOn(const QWidget& widget, QPoint point);

    const FreshHome& home = std::get<0>(static_cast<tuple&>(*this));
};

} // namespace gridcade::test
