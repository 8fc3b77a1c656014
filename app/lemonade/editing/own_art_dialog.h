#pragma once

#include "core/lemonade/town/own_type.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace gridcade::app {

constexpr int longestOwnTypeName = 40;

/// Asks for the name, the footprint and the role of one of the town's own types, and shows it in a street.
class OwnArtDialog : public QDialog {
    Q_OBJECT
public:
    enum class Task : std::uint8_t { Add, Change };
    /// The dialog ends with this if the user wants the type gone.
    static constexpr int removed = 2;

    /// Returns the path of a picture, or nothing if the user cancels.
    static QString askForFile(QWidget* parent);

    OwnArtDialog(lemonade::OwnType type, Task task, QWidget* parent);

    const lemonade::OwnType& type() const { return m_type; }

private:
    QLayout* makeForm();
    QWidget* makeButtons(Task task);
    void replacePicture();
    void showType();

    lemonade::OwnType m_type;
    QLabel* m_preview;
    QLineEdit* m_name;
    QSpinBox* m_width;
    QSpinBox* m_depth;
    QComboBox* m_role;
    QLabel* m_roleNote;
    QLabel* m_warning;
};

} // namespace gridcade::app
