#pragma once

#include "core/base/error.h"

#include <QDoubleSpinBox>

namespace gridcade::editor {

/// Reads a number with up to `decimals` decimals, which are 0 or 2. A point and a comma both serve as the
/// decimal mark. The locale matters only where the text could mean two things, as "1.250" can.
Result<double> readTypedNumber(const QString& text, int decimals, const QLocale& locale);

/// A spin box that never changes the size of what was typed. Qt's own drops every mark that its locale uses
/// between thousands, wherever it stands, so in German it reads 12.50 as 1250.
class NumberField : public QDoubleSpinBox {
    Q_OBJECT
public:
    QValidator::State validate(QString& text, int& position) const override;
    double valueFromText(const QString& text) const override;
    void fixup(QString& text) const override;

Q_SIGNALS:
    /// The user has finished typing something that cannot be used, and the field goes back to its value.
    void refused(const QString& cause) const;

private:
    Result<double> read(const QString& text) const;
};

} // namespace gridcade::editor
