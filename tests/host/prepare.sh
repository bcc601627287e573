#!/bin/sh
# Writes keys, a client's settings, and `settings` for sh into the current folder.
#   usage: prepare.sh PORT
set -eu
for key in Ada Bob Cy stranger; do
    [ -e $key ] || ssh-keygen -q -t ed25519 -N '' -f $key
done
cat Ada.pub Bob.pub Cy.pub >keys
folder=$(mktemp -d /tmp/hurtle-host.XXXXXX)
chmod 777 "$folder"
cp "$(command -v hurtle)" "$folder"
echo "folder=$folder user= account=" >settings

# Root needs an account to serve as, and makes a real one, which the test removes. Its name has an
# "@", as many schools' names do, and its shell would give a visitor a prompt if it read .bashrc.
account=$(id -un)
if [ "$(id -u)" -eq 0 ]; then
    account=hurtle$$@test.example
    mkdir -m 777 "$folder/home"
    echo "touch $folder/home/ran; exec sh" >"$folder/home/.bashrc"
    useradd --system --badname --home-dir "$folder/home" --shell "$(command -v bash)" "$account"
    echo "account=$account user='--user $account'" >>settings
fi

cat >ssh_config <<END
Host game
HostName 127.0.0.1
Port $1
User $account
UserKnownHostsFile /dev/null
StrictHostKeyChecking no
IdentitiesOnly yes
IdentityAgent none
BatchMode yes
END
