#pragma once

#include "core/life/snapshot.h"

#include <QCoreApplication>
#include <QWidget>

class QListWidget;
class QProgressBar;

// What the pages of the workbench share.
namespace gridcade::app {

class LifeScreen;

/// The translation context of the workbench's words.
struct Lab {
    Q_DECLARE_TR_FUNCTIONS(Lab)
};

/// One page of the workbench. It is the target of its own commands.
class LabPage : public QWidget {
    Q_OBJECT
public:
    /// Brings the page to the front, and gives it the focus.
    void enter();

Q_SIGNALS:
    /// A command has been used whose result shows on this page.
    void frontWanted();

protected:
    /// Makes a list whose rows have a picture and two lines of text.
    static QListWidget* makePatternList(const QString& name);
    QIcon thumbnailOf(const life::Cells& cells, const life::Rule& rule) const;
};

/// Without a maximum, the bar only shows that work goes on.
QProgressBar* makeProgressBar(int maximum = 0);

} // namespace gridcade::app
