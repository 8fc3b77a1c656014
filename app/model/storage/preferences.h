#pragma once

#include "app/model/storage/ini_file.h"

namespace gridcade::app {

/// A setting's name in the file, and its value until the user changes it. Names never change.
template <typename T>
struct Preference {
    const char* key;
    T fallback;
};

namespace preference {
constexpr Preference<int> volume{"sound/volume", 70};
constexpr Preference<int> musicVolume{"sound/musicVolume", 50};
constexpr Preference<int> townVolume{"sound/townVolume", 60};
constexpr Preference<bool> muted{"sound/muted", false};
/// It is a Theme, and by default the desktop's.
constexpr Preference<int> theme{"window/theme", 0};
constexpr Preference<bool> pauseWhenInactive{"window/pauseWhenInactive", true};
constexpr Preference<bool> reduceMotion{"window/reduceMotion", false};
constexpr Preference<bool> showFrameRate{"window/showFrameRate", false};
constexpr Preference<bool> guard{"daleks/guard", true};
constexpr Preference<bool> showSafeSteps{"daleks/showSafeSteps", false};
constexpr Preference<bool> previewSteps{"daleks/previewSteps", true};
constexpr Preference<bool> warnWhenLost{"daleks/warnWhenLost", false};
/// It is a LifeColours, and by default Glow.
constexpr Preference<int> lifeColours{"life/colours", 4};
inline const Preference<QStringList> lifeFolders{"life/folders", {}};
/// It signs the user's scores, results and levels in every game.
inline const Preference<QString> playerName{"daleks/playerName", {}};
constexpr Preference<bool> wasAskedForName{"sharing/wasAskedForName", false};
/// Each is a LevelSource as text, the name of a game, or a result to beat.
inline const Preference<QStringList> openTabs{"window/openTabs", {}};
inline const Preference<QString> customRules{"daleks/customRules", {}};
} // namespace preference

/// The user's settings, in the XDG configuration folder.
class Preferences : public QObject {
    Q_OBJECT
public:
    Preferences();

    template <typename T>
    T operator[](const Preference<T>& preference) const
    {
        QVariant value = m_settings.value(preference.key);
        return value.convert(QMetaType::fromType<T>()) ? value.value<T>() : preference.fallback;
    }

    template <typename T>
    void set(const Preference<T>& preference, const T& value)
    {
        if ((*this)[preference] != value)
            store(preference.key, value);
    }

    /// Returns the newest first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);
    void clearRecentFiles();
    /// Returns the recent files, and then all others that the user has saved.
    QStringList ownFiles() const;
    /// Returns whether the user has saved the file, and not merely opened it.
    bool hasSaved(const QString& path) const;
    /// Lists the file among both the recent files and the user's own.
    void addOwnFile(const QString& path);
    /// Lists the file among the user's own, and not among the recent files.
    void listAmongOwnFiles(const QString& path);
    /// Takes the file off both lists.
    void forgetOwnFile(const QString& path);

    /// Returns a LevelSource as text, or the name of a game that was played without a level.
    QString lastPlayed() const;
    void setLastPlayed(const QString& what);

    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray& geometry);

    IniFile& file() { return m_settings; }

Q_SIGNALS:
    void changed();

private:
    void store(const char* key, const QVariant& value);

    IniFile m_settings;
};

} // namespace gridcade::app
