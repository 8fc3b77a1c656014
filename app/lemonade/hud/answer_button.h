#pragma once

#include "app/lemonade/hud/moment_words.h"

#include <QAbstractButton>
#include <QDeadlineTimer>

namespace gridcade::app {

/// One answer to a moment: its key, its label, a chip for each consequence, and a note at the foot.
class AnswerButton final : public QAbstractButton {
public:
    AnswerButton();

    void setAnswer(const QString& label, std::vector<Consequence> consequences, bool isDefault);
    void setKey(const QString& key);
    /// Disables the button and shows why, unless the reason is empty.
    void setRefusal(const QString& reason);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return placesAt(width).height; }
    QSize sizeHint() const override { return {120, 40}; }

protected:
    bool hitButton(const QPoint& point) const override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Places {
        QRect key;
        QRect label;
        std::vector<QRect> chips;
        QRect note;
        int height = 0;
    };

    Places placesAt(int width) const;
    QFont labelFont() const;
    QFont chipFont() const;
    QString note() const;

    QString m_label;
    QString m_key;
    std::vector<Consequence> m_consequences;
    bool m_isDefault = false;
    QString m_refusal;
    QDeadlineTimer m_settling;
};

} // namespace gridcade::app
