#pragma once

#include "app/model/storage/preferences.h"
#include "core/base/error.h"

#include <QDialog>

class QLabel;

namespace gridcade::app {

class PictureView;

/// Shows the picture of a level or a pack, and then saves or copies it.
class PictureDialog : public QDialog {
    Q_OBJECT
public:
    struct Subject {
        QString title;
        /// This is the file beside which the picture is suggested, if there is one.
        QString near;
        /// This sentence stands under the picture.
        QString hint;
        /// Returns the same PNG with the level or the pack inside.
        std::function<Result<QByteArray>(const QByteArray& png)> putInside;
    };

    /// The dialog takes over the view and the controls, which may be null.
    PictureDialog(Subject subject, PictureView* view, QWidget* controls, const Preferences& preferences,
                  QWidget* parent);

    /// Returns what to tell the user once the dialog is accepted.
    const QString& remark() const { return m_remark; }

private:
    Result<QByteArray> png() const;
    void save();
    void copy();
    void finishWith(const Result<QString>& remark);

    Subject m_subject;
    PictureView* m_view;
    const Preferences& m_preferences;
    QLabel* m_error;
    QString m_remark;
};

} // namespace gridcade::app
