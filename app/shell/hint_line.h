#pragma once

#include <QLabel>

namespace gridcade::app {

/// The line under the board. It draws keys as key caps, and leaves out the hints that it has no room for.
class HintLine : public QLabel {
public:
    HintLine();

    /// Takes what joinHints() returns. The label's text becomes the same words without their marks.
    void setHints(const QString& hints);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont capFont() const;
    int widthOfCap(const QString& key) const;
    int widthOfHint(const QString& hint) const;
    void drawCap(QPainter& painter, const QString& key, int left) const;
    void drawHint(QPainter& painter, const QString& hint, int left) const;

    QStringList m_hints;
};

} // namespace gridcade::app
