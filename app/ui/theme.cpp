#include "app/ui/theme.h"

#include "app/ui/theme_keeper.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QPalette>
#include <QPointer>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QStyleOption>

namespace gridcade::app {
namespace {

struct Colours {
    const char* window;
    const char* base;
    const char* button;
    const char* line;
    const char* text;
    const char* quiet;
    const char* chosen;
    const char* focus;
    const char* warning;
    const char* disabled = "#8A8F9C";
};

constexpr Colours light{"#F5F2EA", "#FFFFFF", "#E8E3D6", "#D3CDBE", "#262A33",
                        "#62687A", "#FFE98F", "#1F7A76", "#B0361F"};
constexpr Colours dark{"#1E222B", "#282D39", "#343B4A", "#444C5E", "#EEF0F4",
                       "#A3ABBD", "#5C5526", "#6FD3CD", "#FF9C85"};
constexpr Colours darkHighContrast{"#000000", "#000000", "#000000", "#FFFFFF", "#FFFFFF",
                                   "#E6E6E6", "#00389E", "#4DF2FF", "#FFB3A1", "#A0A0A0"};
constexpr Colours lightHighContrast{"#FFFFFF", "#FFFFFF", "#FFFFFF", "#000000", "#000000",
                                    "#1F1F1F", "#FFE566", "#0030C0", "#8F1400", "#666666"};

constexpr double usualPointSize = 10.5;

Theme shownTheme = Theme::Light;

constexpr auto styleSheet = R"(
QLabel[role=quiet] { color: @quiet; }
QLabel[role=warning] { color: @warning; }
QLabel[role=heading] { font-weight: bold; }
QLabel[role=title] { font-size: 15pt; font-weight: bold; }
QLabel[role=logo] { font-size: 22pt; font-weight: bold; }
QLabel[role=caption] { color: @quiet; font-size: 8.5pt; }
QLabel[role=figure] { font-size: 12pt; font-weight: bold; }
QLabel[role=toast], QLabel[role=banner] { color: white; background: rgba(38, 44, 58, 235); border: 1px solid #6B7489; border-radius: 8px; padding: 7px 14px; }
QLabel[role=tip] { color: #2B2510; background: #FFF3B8; border: 2px solid #F2C21B; border-radius: 8px; padding: 7px 14px; font-weight: bold; }
QLabel[role=hint] { color: #2B2510; background: #FFF3B8; border-radius: 8px; padding: 7px; }
QLabel[role=banner] { font-size: 15pt; font-weight: bold; padding: 14px 28px; }
QFrame[role=card] { background: @base; border-radius: 10px; }
QFrame[role=overlay] { background: @base; border: 2px solid #F2C21B; border-radius: 12px; }
QFrame[role=shade] { background: rgba(20, 24, 34, 90); }
QFrame[role=notice] { background: @base; border-bottom: 2px solid @warning; }
QPushButton, QToolButton { background: @button; border: 2px solid transparent; border-radius: 7px; }
QPushButton { padding: 5px 11px; }
QToolButton { background: transparent; padding: 3px; }
QToolButton[role=key], QToolButton[role=toggle] { background: @button; }
QPushButton:hover, QToolButton:hover { background: @line; }
QPushButton[role=card] { background: @base; border-radius: 10px; }
QPushButton[role=card]:hover { background: @button; }
QToolButton[role=tab] { font-size: 8.5pt; padding: 1px 0; border-width: 1px; }
QLabel[role=mark] { color: white; background: #C8372B; border-radius: 5px; padding: 0 3px; font-size: 7pt; font-weight: bold; }
QPushButton[role=errand] { padding: 2px 9px; margin: 4px 10px 3px 0; }
QPushButton[role=slim] { padding: 5px 2px; }
QPushButton:pressed, QPushButton:checked, QToolButton:pressed, QToolButton:checked { background: @chosen; }
QPushButton[role=primary], QToolButton[role=toggle]:checked { background: #FFD93B; color: #2B2510; font-weight: bold; }
QPushButton[role=primary]:hover { background: #FFE573; }
QPushButton[isTaught=true] { background: @chosen; border-color: #F2C21B; }
QPushButton:focus, QToolButton:focus { border-color: @focus; }
QPushButton:disabled, QPushButton[role=primary]:disabled { background: @button; color: @quiet; }
QCheckBox::indicator, QListWidget::indicator { width: 14px; height: 14px; background: @base; border: 1px solid @quiet; border-radius: 4px; }
QCheckBox::indicator:checked, QListWidget::indicator:checked { background: #FFD93B; image: url(:/art/icons/check.svg); }
QRadioButton::indicator { width: 14px; height: 14px; background: @base; border: 1px solid @quiet; border-radius: 8px; }
QRadioButton::indicator:checked { width: 8px; height: 8px; background: #262A33; border: 4px solid #FFD93B; }
QCheckBox::indicator:focus { border: 2px solid @focus; width: 12px; height: 12px; }
QToolBar { border: none; spacing: 1px; padding: 0 4px 3px 4px; }
QToolBar QToolButton { padding: 2px; }
QToolBar QToolButton::menu-indicator { image: none; }
QToolBar::separator { background: @line; width: 1px; height: 1px; margin: 4px; }
QTabBar QToolButton { background: @line; border-radius: 0; }
QTabBar QToolButton[role=close] { background: transparent; border-radius: 6px; padding: 0; }
QTabBar QToolButton[role=close]:hover { background: @line; }
QPushButton[role=homeTab] { color: @quiet; background: transparent; border: none; border-radius: 0; height: 20px; padding: 4px 12px; border-bottom: 3px solid transparent; }
QPushButton[role=homeTab]:hover { color: @text; }
QPushButton[role=homeTab]:checked { color: @text; border-bottom-color: #F2C21B; }
QTreeWidget#results::item { padding: 4px 6px; }
QTreeWidget#results QHeaderView::section { color: @quiet; background: @base; border: none; padding: 3px 8px; }
QTabWidget::pane { border: none; }
QTabBar::tab { color: @quiet; height: @tabHeight; padding: 4px 12px; border-bottom: 3px solid transparent; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { color: @text; border-bottom-color: #F2C21B; }
QTabBar::tab:focus { border-bottom-color: @focus; }
QListWidget, QUndoView, QTreeWidget#commands, QTreeWidget#library { background: @base; border: 2px solid transparent; border-radius: 8px; outline: none; }
QListWidget:focus, QUndoView:focus, QTreeWidget#commands:focus, QTreeWidget#library:focus { border-color: @focus; }
QListWidget#gallery { background: transparent; }
QListWidget::item { border-radius: 6px; padding-top: 3px; }
QListWidget::item:hover { background: @button; }
QTreeWidget#commands::item, QTreeWidget#library::item { padding: 3px 0; }
QUndoView::item { border-radius: 6px; padding: 3px; }
QListWidget::item:selected, QUndoView::item:selected, QTreeWidget#commands::item:selected,
QTreeWidget#library::item:selected { background: @chosen; color: @text; }
QLineEdit, QPlainTextEdit, QAbstractSpinBox, QComboBox, QSlider { selection-background-color: @focus; selection-color: @base; }
QLineEdit#search { background: @base; border: 1px solid @line; border-radius: 7px; padding: 5px; }
QLineEdit#search:focus { border-color: @focus; }
QProgressBar { background: @button; border: none; border-radius: 5px; }
QProgressBar::chunk { background: #F2C21B; border-radius: 5px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QToolTip { background: @base; color: @text; border: 1px solid @line; padding: 4px; }
)";

/// In high contrast every ground has one colour, so lines must mark out what shades otherwise do.
constexpr auto highContrastSheet = R"(
QLabel[role=toast], QLabel[role=banner] { color: @text; background: @base; border: 2px solid @line; }
QFrame[role=card] { border: 1px solid @line; }
QFrame[role=overlay] { border: 3px solid @line; }
QLabel[role=mark] { background: #8F1400; }
QPushButton, QToolButton[role=key], QToolButton[role=toggle] { border-color: @line; }
QPushButton:hover, QPushButton[role=card]:hover, QToolButton:hover, QListWidget::item:hover,
QTabBar QToolButton[role=close]:hover { background: @chosen; }
QPushButton:checked, QToolButton:checked { border-color: @text; }
QPushButton[role=primary]:hover { background: #FFE573; }
QPushButton:disabled, QPushButton[role=primary]:disabled { color: @disabled; border-color: @disabled; }
QPushButton:focus, QToolButton:focus, QToolButton[role=key]:focus, QToolButton[role=toggle]:focus { border: 2px dashed @focus; }
QTabBar QToolButton { background: @base; }
QTabBar::tab:selected { border-bottom-color: @text; }
QTabBar::tab:focus { border-bottom-color: @focus; }
QListWidget, QUndoView, QTreeWidget#commands, QTreeWidget#library { border-color: @line; }
QListWidget::item:selected, QUndoView::item:selected { border: 2px solid @text; }
QLineEdit, QPlainTextEdit, QTextBrowser, QComboBox { border: 1px solid @line; padding: 2px; }
QLineEdit:focus, QPlainTextEdit:focus, QComboBox:focus { border-color: @focus; }
QAbstractSpinBox QLineEdit, QComboBox QLineEdit { padding: 0; }
QScrollBar { background: @base; }
QScrollBar::handle { background: @line; border: 3px solid @base; border-radius: 6px; min-width: 8px; min-height: 8px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: @base; }
QMenu { border: 1px solid @line; }
QProgressBar { border: 1px solid @line; }
QProgressBar::chunk { background: @focus; }
QSlider::groove:horizontal { height: 4px; background: @line; }
QSlider::handle:horizontal { width: 12px; margin: -7px 0; background: @base; border: 2px solid @text; border-radius: 4px; }
QSlider::handle:horizontal:focus { background: @focus; }
)";

/// Fusion frames a number box in a darker shade of the window, which on black is black. A border in the
/// style sheet would take the box's arrows away.
class HighContrastStyle final : public QProxyStyle {
public:
    HighContrastStyle() : QProxyStyle("Fusion") {}

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if (control != CC_SpinBox)
            return;
        painter->save();
        painter->setPen(QApplication::palette().color(
            option->state.testFlag(State_HasFocus) ? QPalette::Link : QPalette::Mid));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

const Colours& coloursOfTheme(Theme theme)
{
    switch (theme) {
    case Theme::Dark: return dark;
    case Theme::DarkHighContrast: return darkHighContrast;
    case Theme::LightHighContrast: return lightHighContrast;
    default: return light;
    }
}

double textScale()
{
    return std::max(1.0, QApplication::font().pointSizeF() / usualPointSize);
}

QPalette paletteOf(const Colours& colours)
{
    QPalette palette{QColor(colours.button), QColor(colours.window)};
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabled);
    }
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::Highlight, colours.chosen);
    palette.setColor(QPalette::PlaceholderText, colours.quiet);
    palette.setColor(QPalette::Link, colours.focus);
    palette.setColor(QPalette::Mid, colours.line);
    return palette;
}

void styleApplication(Theme theme)
{
    shownTheme = theme;
    const Colours& colours = coloursOfTheme(theme);
    qApp->setStyleSheet({});
    if (isHighContrast())
        QApplication::setStyle(new HighContrastStyle);
    else
        QApplication::setStyle("Fusion");
    QFont font = QApplication::font();
    if (QFontDatabase::hasFamily("Lato"))
        font.setFamily("Lato");
    font.setPointSizeF(std::max(font.pointSizeF(), usualPointSize));
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(colours));

    QString sheet = scaledToText(QString(styleSheet) + (isHighContrast() ? highContrastSheet : ""));
    sheet.replace("@tabHeight", QString("%1px").arg(scaledToText(20)));
    for (const auto& [name, colour] : {std::pair{"@base", colours.base},
                                       {"@button", colours.button},
                                       {"@line", colours.line},
                                       {"@text", colours.text},
                                       {"@quiet", colours.quiet},
                                       {"@chosen", colours.chosen},
                                       {"@focus", colours.focus},
                                       {"@warning", colours.warning},
                                       {"@disabled", colours.disabled}})
        sheet.replace(name, colour);
    qApp->setStyleSheet(sheet);
}

} // namespace

void applyTheme(Theme theme)
{
    static QPointer<ThemeKeeper> keeper;
    if (!keeper)
        keeper = new ThemeKeeper(styleApplication, qApp);
    keeper->choose(theme);
}

bool isHighContrast()
{
    return shownTheme == Theme::DarkHighContrast || shownTheme == Theme::LightHighContrast;
}

int scaledToText(int pixels)
{
    return qRound(pixels * textScale());
}

QString scaledToText(const QString& sheet)
{
    static const QRegularExpression size(R"(([\d.]+)pt\b)");
    QString scaled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : size.globalMatch(sheet)) {
        scaled += sheet.mid(copied, match.capturedStart() - copied);
        scaled += QString::number(match.captured(1).toDouble() * textScale());
        copied = match.capturedEnd(1);
    }
    return scaled + sheet.mid(copied);
}

} // namespace gridcade::app
