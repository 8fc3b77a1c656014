#pragma once

#include "app/ui/services.h"

#include <QDialog>

class QLabel;

namespace gridcade::app {

/// Shows the player's result as its picture, signs it, and sends it off as a line or as that picture.
class SendResultDialog final : public QDialog {
    Q_OBJECT
public:
    SendResultDialog(SharedResult result, Services& services, QWidget* parent);

Q_SIGNALS:
    void sent(const gridcade::SharedResult& result);

private:
    void sign(const QString& name);
    QImage picture() const;
    void copyLine();
    void copyLineToPost();
    void savePicture();
    void report(const QString& text, bool isTrouble = false);
    void noteSent();

    SharedResult m_result;
    Services& m_services;
    /// It is valid for a level of the day, which also gets a short line to post.
    QDate m_day;
    /// The level is drawn once, since only the words change as the name is typed.
    QPixmap m_view;
    QLabel* m_preview;
    QLabel* m_report;
};

} // namespace gridcade::app
