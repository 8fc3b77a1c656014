#pragma once

#include <QDBusConnection>
#include <QDBusMessage>
#include <QProcess>

namespace gridcade::test {

/// Runs the program and AT-SPI's registry, and knows the program only as a screen reader does. Whatever it
/// waits for in vain, it throws.
class Listener final : public QObject {
    Q_OBJECT
public:
    Listener(const QString& busAddress, const QStringList& arguments);
    ~Listener() override;

    /// Presses a key through the X server, and waits for an announcement that has these words in it.
    QString hear(const QString& key, const QString& words = {});
    /// Presses the button in view that has this name.
    void press(const QString& name) const;
    /// Returns the names of the buttons, fields, lists and tables in view. An empty name is a fault.
    QStringList namesOfControls() const;
    /// Waits for something with the words in its name to have the focus.
    void awaitFocus(const QString& words);
    QString focusDescription() const { return textOf(m_focus, "Description"); }
    /// Returns the names of the cells of the table that has the focus.
    QList<QStringList> readTable() const;

private Q_SLOTS:
    void takeStateChange(const QDBusMessage& signal);

private:
    QVariant call(const QString& path, const QString& interface, const QString& method,
                  const QVariantList& arguments = {}) const;
    QVariant propertyOf(const QString& path, const QString& interface, const QString& name) const;
    QString textOf(const QString& path, const QString& name) const;
    /// Returns the paths of the controls in view within an object.
    QStringList controlsIn(const QString& path) const;
    uint roleOf(const QString& path) const;
    void await(const std::function<bool()>& condition, const QString& what) const;

    QDBusConnection m_bus;
    QProcess m_registry;
    QProcess m_program;
    /// This is the program's name on the bus.
    QString m_service;
    QString m_focus;
    /// These are the paths of what has come into view and has not been read yet.
    QStringList m_shown;
    QStringList m_transcript;
};

} // namespace gridcade::test
