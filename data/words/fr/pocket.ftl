pocket-storage-full = Le stockage de ce téléphone est plein : rien n’a été enregistré. Vos parties sont intactes. Libérez de l’espace, puis réessayez.
pocket-storage-damaged = Une partie des données de ce téléphone est illisible. Exportez le carnet pour garder le reste.
