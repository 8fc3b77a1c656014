#pragma once

#include <QFrame>

class QLabel;

namespace gridcade::app {

/// The one place where errors and warnings about files are shown: a strip above the tabs that stays until
/// closed.
class Notice : public QFrame {
    Q_OBJECT
public:
    Notice();

    void showMessage(const QString& message);

private:
    QLabel* m_text;
};

} // namespace gridcade::app
