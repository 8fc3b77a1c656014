#include "app/shell/settings_dialog.h"

#include "app/ui/commands/keys_dialog.h"
#include "app/ui/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSlider>

namespace gridcade::app {
namespace {

QSlider* makeVolumeSlider(Services& services, Preference<int> volume, Channel channel)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(volume.key);
    slider->setRange(0, 100);
    slider->setSingleStep(5);
    slider->setTracking(false);
    slider->setValue(services.preferences[volume]);
    QObject::connect(slider, &QSlider::valueChanged, slider, [&services, volume, channel](int percent) {
        services.preferences.set(volume, percent);
        services.audio.playSampleOf(channel);
    });
    return slider;
}

} // namespace

SettingsDialog::SettingsDialog(Services& services, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Settings"));
    Preferences& preferences = services.preferences;
    auto* form = new QFormLayout(this);
    form->setContentsMargins(20, 16, 20, 16);
    form->setVerticalSpacing(9);
    const auto addFlag = [&](Preference<bool> flag, const QString& text) {
        auto* box = new QCheckBox(text);
        box->setChecked(preferences[flag]);
        connect(box, &QCheckBox::toggled, this, [&preferences, flag](bool on) { preferences.set(flag, on); });
        form->addRow(box);
    };

    auto* name = new QLineEdit(preferences[preference::playerName]);
    name->setMaxLength(40);
    connect(name, &QLineEdit::textEdited, this, [&preferences](const QString& text) {
        preferences.set(preference::playerName, text.simplified());
        preferences.set(preference::wasAskedForName, true);
    });
    form->addRow(tr("Your &name"), name);

    form->addRow(plainLabel(tr("Sound"), "heading"));
    form->addRow(tr("&Effects"), makeVolumeSlider(services, preference::volume, Channel::Effects));
    form->addRow(tr("M&usic"), makeVolumeSlider(services, preference::musicVolume, Channel::Music));
    form->addRow(tr("T&own"), makeVolumeSlider(services, preference::townVolume, Channel::Town));
    addFlag(preference::muted, tr("&Mute"));

    auto* theme = new QComboBox;
    theme->addItems({tr("As the desktop"), tr("Light"), tr("Dark"), tr("High contrast, dark"),
                     tr("High contrast, light")});
    theme->setCurrentIndex(preferences[preference::theme]);
    connect(theme, &QComboBox::currentIndexChanged, this,
            [&preferences](int index) { preferences.set(preference::theme, index); });
    form->addRow(plainLabel(tr("Window"), "heading"));
    form->addRow(tr("&Colours"), theme);
    addFlag(preference::pauseWhenInactive, tr("&Pause while another window is in front"));
    addFlag(preference::reduceMotion, tr("&Reduce motion"));
    addFlag(preference::showFrameRate, tr("Show the &frame rate"));

    form->addRow(plainLabel(tr("Scrapyard"), "heading"));
    addFlag(preference::guard, tr("&Guard: refuse a step that would get Pip caught"));
    addFlag(preference::showSafeSteps, tr("Mark &safe steps"));
    addFlag(preference::previewSteps, tr("Show &where the robots would go when the pointer rests on a step"));
    addFlag(preference::warnWhenLost, tr("&Tell me when no win is left without a teleport"));

    QPushButton* done = primaryButton("check", tr("Done"));
    done->setDefault(true);
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    QPushButton* keys = textButton({}, tr("&Keys…"));
    connect(keys, &QPushButton::clicked, this,
            [this, &services] { showKeysDialog(services.commands, this); });
    form->addRow(rowOf({keys, nullptr, done}));
}

} // namespace gridcade::app
