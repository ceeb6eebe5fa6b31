# Prints operator_gate/programs/languages/powershell/signatures.txt from PowerShell's own tables.
$modules = 'Core', 'Management', 'Utility', 'Security', 'Archive' | ForEach-Object { "Microsoft.PowerShell.$_" }
$common = [Management.Automation.Cmdlet]::CommonParameters
foreach ($command in Get-Command -Module $modules -CommandType Cmdlet, Function | Sort-Object Name -Unique) {
    $command = Get-Command $command.Name
    $sets = @($command.ParameterSets | Sort-Object { -not $_.IsDefault } -Stable | ForEach-Object Name)
    $parameters = foreach ($parameter in $command.Parameters.Values | Where-Object Name -NotIn $common) {
        $uses = $parameter.ParameterSets.GetEnumerator()
        $mask, $position, $marks = 0, '', ''
        foreach ($use in $uses) {
            if ($use.Key -in $sets -and $use.Key -ne '__AllParameterSets') { $mask += 1L -shl $sets.IndexOf($use.Key) }
            if ($use.Value.Position -ge 0 -and -not $position) { $position = "@$($use.Value.Position)" }
            if ($use.Value.ValueFromRemainingArguments) { $marks = '*' }
        }
        if ($parameter.ParameterType.Name -like 'ScriptBlock*') { $marks += '{' }
        if ($parameter.SwitchParameter) { $marks = '!' }
        if ($parameter.ParameterSets.ContainsKey('__AllParameterSets') -or $mask -eq (1L -shl $sets.Count) - 1) { $mask = 0 }
        ((@($parameter.Name) + $parameter.Aliases) -join '|') + $marks + $position + ($mask ? "/$mask" : '')
    }
    $aliases = @(Get-Alias -Definition $command.Name -ErrorAction Ignore | ForEach-Object Name)
    ((@($command.Name) + $aliases) -join '|'), ($parameters -join ' ') -join ' ' -replace ' $'
}
